// A layout of Fifteen lists the tiles row by row, with 0 for the blank.
import { checkInteger } from '../check.ts';
import { TileGamesError } from '../error.ts';
import { drawBelow, srand } from '../rand.ts';

export const BLANK = 0;

/** Ascending, with the blank last. */
export function isSolved(tiles: ArrayLike<number>): boolean {
  for (let index = 0; index < tiles.length - 1; index++) {
    if (tiles[index] !== index + 1) return false;
  }
  return true;
}

/**
 * A slide along a row keeps the order of the tiles. One along a column carries a tile past
 * `size - 1` others. So the parity of this sum never changes, and it is even when solved.
 */
function isSolvable(size: number, tiles: readonly number[]): boolean {
  let sum = (size - 1) * (size - 1 - Math.floor(tiles.indexOf(BLANK) / size));
  tiles.forEach((tile, index) => {
    for (const later of tiles.slice(index)) if (later !== BLANK && later < tile) sum++;
  });
  return sum % 2 === 0;
}

/** The assignment's start: descending, with 1 and 2 swapped where it could not be solved otherwise. */
export function descending(size: number): number[] {
  const tiles = Array.from({ length: size * size }, (_, index) => size * size - 1 - index);
  if (size % 2 === 0) tiles.splice(-3, 2, 1, 2);
  return tiles;
}

/**
 * Each layout that is solvable and not yet solved is as likely as any other: Fisher and Yates's
 * shuffle, until it gives one. Stored seeds depend on every step of this, so it must not change.
 */
export function shuffled(size: number, seed: number): number[] {
  const rand = srand(seed);
  const tiles = descending(size);
  do {
    for (let last = tiles.length - 1; last > 0; last--) {
      const other = drawBelow(rand, last + 1);
      [tiles[last], tiles[other]] = [tiles[other]!, tiles[last]!];
    }
  } while (isSolved(tiles) || !isSolvable(size, tiles));
  return tiles;
}

export function checkLayout(size: number, layout: Iterable<number>): number[] {
  const tiles = [...layout];
  const fail = (message: string): never => {
    throw new TileGamesError('invalid-layout', message);
  };
  if (tiles.length !== size * size) {
    fail(`${size} by ${size} needs ${size * size} tiles with the blank, not ${tiles.length}`);
  }
  tiles.forEach((tile, index) => {
    checkInteger('a tile', tile, 0, tiles.length - 1, 'invalid-layout');
    if (tiles.indexOf(tile) < index) fail(`tile ${tile} is there twice`);
  });
  if (!isSolvable(size, tiles)) fail('no slides can put these tiles in order');
  return tiles;
}
