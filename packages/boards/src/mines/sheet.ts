// The board that a rectangle of signs is under one key, if it is consistent.
import { plural, quote } from '@tilegames/console/text';
import { Labels, Layout, type Rules } from '@tilegames/engine/mines';
import { refuse } from '../refusal.ts';
import { checkTotal, startOn, type Board, type Sides } from './board.ts';
import type { Heading } from './heading.ts';
import type { Key, Meaning, Signs } from './signs.ts';

/** Signs, row by row from the engine's row 0. An empty cell is `''`. */
export interface Sheet extends Sides {
  readonly tiles: readonly string[];
  readonly rules: Rules;
}

export interface Interpretation {
  readonly board: Board;
  readonly key: Key;
  /** Whether a game could have led to it, as far as a look at each tile's neighbours shows. */
  readonly isPossible: boolean;
}

export function interpret(sheet: Sheet, key: Key, heading: Heading, signs: Signs): Interpretation {
  const { rows, cols, tiles, rules } = sheet;
  const meanings = tiles.map((sign) => key.get(sign)!);
  const where = (meaning: Meaning): number[] =>
    [...tiles.keys()].filter((index) => meanings[index] === meaning);
  const name = (index: number): string => {
    const { row, col } = new Labels(sheet).of(index);
    return `the ${/^[!-~]/.test(tiles[index]!) ? tiles[index]! : 'tile'} at (${row}, ${col})`;
  };
  const faultOf = (blank: string): string | undefined =>
    key.has(blank) && !signs.given.has(blank) ? faultOfBlank(blank, sheet, key) : undefined;
  const fault = key.get('') === 'nothing' ? 'some are among its tiles' : faultOf('');
  if (fault)
    signs.ask('', `the meaning of its empty cells is unclear, since ${fault}`, [
      'concealed',
      0,
      'nothing',
    ]);
  const source = { rules, signsRead: signs.describeChosen(key) };

  const covered = meanings.findIndex((meaning) => meaning === 'concealed' || meaning === 'flag');
  if (covered !== -1) {
    for (const [sign, meaning] of key) {
      if (meaning !== 'mine' && meaning !== 'safe') continue;
      const message = `${quote(sign)} is a layout's sign, but ${name(covered)} is not revealed`;
      signs.ask(sign, message, [meaning === 'mine' ? 'flag' : 0, 'concealed']);
    }
    const flags = where('flag');
    const mineCount = heading.total(flags.length);
    const [opinion] =
      [...key].find(([sign, meaning]) => meaning === 'flag' && signs.kindOf(sign) !== 'flag') ?? [];
    if (opinion && flags.length > (mineCount ?? Infinity))
      signs.ask(opinion, `${quote(opinion)} would make more flags than there are mines`, [
        0,
        'concealed',
        'flag',
      ]);
    const numbers = meanings.map((meaning) => (typeof meaning === 'number' ? meaning : -1));
    const fits = hasRoom(sheet, numbers, mineCount);
    const area = fits ? [] : countAround(sheet, () => true);
    const odd = numbers.findIndex((number, index) => number >= (area[index] ?? Infinity));
    if (odd !== -1)
      refuse(
        `${name(odd)} has only ${plural(area[odd]! - 1, 'neighbour')}: if it is a label, another label is wrong`,
      );
    const isPossible = fits && !(key.get('-') === 0 && faultOf('-'));
    return {
      board: { ...source, position: { rows, cols, mineCount, tiles: numbers }, flags },
      key,
      isPossible,
    };
  }

  const mines = where('mine');
  const layout = new Layout({ rows, cols }, mines, heading.start && startOn(sheet, heading.start));
  const wrong = meanings.findIndex(
    (meaning, index) => typeof meaning === 'number' && meaning !== layout.tile(index),
  );
  if (wrong !== -1) {
    const count = plural(Number(layout.tile(wrong)), 'mine');
    const message = `${name(wrong)} touches ${count}: if this is a position, write # for each concealed tile`;
    signs.ask(tiles[mines[0]!] ?? '', message, mines.length > 0 ? ['concealed', 'flag'] : []);
  }
  if (mines.length === tiles.length) refuse('it has nothing but mines');
  checkTotal(mines.length, heading.mineCount);
  return { board: { ...source, layout }, key, isPossible: true };
}

/** For each tile, how many of it and its neighbours pass the test. */
function countAround({ rows, cols }: Sides, test: (index: number) => boolean): Uint8Array {
  const counts = new Uint8Array(rows * cols);
  for (let index = 0; index < counts.length; index++) {
    if (!test(index)) continue;
    const [from, to] = [index % cols ? -1 : 0, (index + 1) % cols ? 1 : 0];
    for (let row = index - cols; row <= index + cols; row += cols)
      for (let at = row + from; at <= row + to; at++) counts[at]!++;
  }
  return counts;
}

/** Whether each number, and the total, has room for its mines. It is no proof that a layout fits. */
function hasRoom(sides: Sides, numbers: readonly number[], mineCount = 0): boolean {
  const zeros = countAround(sides, (index) => numbers[index] === 0);
  const mayBeMine = numbers.map((number, index) => number < 0 && !zeros[index]);
  const room = countAround(sides, (index) => mayBeMine[index]!);
  return (
    mayBeMine.filter(Boolean).length >= mineCount &&
    numbers.every((number, index) => number <= room[index]!)
  );
}

/** Why a sign that may be no tile at all cannot have its meaning. In play, a 0 reveals its neighbours. */
function faultOfBlank(blank: string, sheet: Sheet, key: Key): string | undefined {
  const meaning = key.get(blank);
  const isBare = (meaning?: Meaning): boolean => meaning === 0 || meaning === 'safe';
  if (isBare(meaning) && [...key.values()].filter(isBare).length > 1) return 'it has a sign for 0';
  if (meaning !== 0 && meaning !== 'concealed') return undefined;
  const near = countAround(
    sheet,
    (index) => key.get(sheet.tiles[index]!) === (meaning ? 0 : 'concealed'),
  );
  const clashes = sheet.tiles.some((sign, index) => sign === blank && near[index]! > 0);
  return clashes ? 'a 0 would touch a concealed tile' : undefined;
}
