import { checkInteger, checkNames, refuse, type Unchecked } from '../check.ts';
import { placeIn, readRows } from '../given.ts';
import { Fifteen } from './fifteen.ts';
import { sizeOf } from './layout.ts';
import { checkSetup, type FifteenOptions } from './setup.ts';

/**
 * A game that starts from given tiles, such as `1 2 3/4 5 6/7 0 8`. The blank is `0` or `_`. Rows end
 * at `/` or a line end, or may all be written as one.
 *
 * @throws `invalid-layout`, with the row and column of the fault, or `unsolvable`.
 */
export function fifteenFrom(
  tiles: string,
  options: Unchecked<Pick<FifteenOptions, 'rules'>> = {},
): Fifteen {
  checkNames(options, ['rules']);
  const rows = readRows('tiles', tiles, /[^\s,]+/g);
  const words = rows.flat();
  const cols = rows[0]!.length;
  if (rows.length > 1)
    checkInteger(
      `with ${cols} columns, the number of rows`,
      rows.length,
      cols,
      cols,
      'invalid-layout',
    );
  const size = sizeOf(words);
  const layout: number[] = [];
  words.forEach((word, index) => {
    const place = placeIn(Math.floor(index / cols), index % cols);
    const number = word === '_' ? 0 : /^\d+$/.test(word) ? Number(word) : word;
    const tile = checkInteger(place, number, 0, words.length - 1, 'invalid-layout');
    if (layout.includes(tile)) refuse(place, tile, 'a tile that is not yet used', 'invalid-layout');
    layout.push(tile);
  });
  return new Fifteen(checkSetup({ ...options, size, given: true }), layout);
}
