// A layout of Fifteen lists the tiles row by row, with 0 for the blank.
import { checkInteger, isWithin, refuse } from '../check.ts';
import { TileGamesError } from '../error.ts';
import { drawBelow, srand } from '../rand.ts';
import { MAX_SIZE, MIN_SIZE } from './setup.ts';

export const BLANK = 0;

/** As many faults as one message names. */
const MAX_FAULTS = 4;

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

/** The size of the board that has this many tiles. Throws `invalid-layout` if there is none. */
export function sizeOf({ length }: ArrayLike<unknown>): number {
  const size = Math.sqrt(length);
  if (isWithin(size, MIN_SIZE, MAX_SIZE)) return size;
  const allowed = `a square from ${MIN_SIZE ** 2} to ${MAX_SIZE ** 2}`;
  return refuse('the number of tiles with the blank', length, allowed, 'invalid-layout');
}

/** Throws `invalid-layout` unless each tile is there once, and then `unsolvable` if it is so. */
export function checkLayout(size: number, layout: Iterable<number>): number[] {
  const tiles = [...layout];
  const area = size * size;
  const faults: string[] = [];
  if (tiles.length === area) {
    for (const tile of tiles) checkInteger('a tile', tile, 0, area - 1, 'invalid-layout');
  } else {
    faults.push(`${size} by ${size} needs ${area} tiles with the blank, not ${tiles.length}`);
  }
  for (let tile = 0; tile < area && faults.length < MAX_FAULTS; tile++) {
    const name = tile === BLANK ? 'the blank' : `tile ${tile}`;
    if (!tiles.includes(tile)) faults.push(`${name} is missing`);
    else if (tiles.indexOf(tile) < tiles.lastIndexOf(tile)) faults.push(`${name} is repeated`);
  }
  if (faults.length > 0) throw new TileGamesError('invalid-layout', faults.join('; '));
  if (isSolvable(size, tiles)) return tiles;
  throw new TileGamesError(
    'unsolvable',
    'no slides can put these tiles in order: their parity is odd, and only swapping two tiles changes that',
  );
}
