import { checkInteger, refuse } from '../check.ts';
import { TileGamesError } from '../error.ts';
import { srand } from '../rand.ts';
import { forEachNeighbour } from './grid.ts';
import { Layout } from './layout.ts';
import { checkSetup, type MinesOptions } from './setup.ts';

/**
 * Placement gives up after this many misses in a row for each tile that the generator can reach.
 * A sound generator misses the last free tile that often once in e^32 boards.
 */
const PATIENCE = 32;

/**
 * Makes the layout of a seed by the assignment's method: draw a row, then a column, and draw both
 * again if that tile is taken. What the first click is promised counts as taken from the start.
 * Stored seeds depend on every step of this, so it must not change. For `no-guess`, see the
 * solver's `placeMinesNoGuess`.
 *
 * @param start The index of the first tile revealed. The first click `any` needs none.
 * @throws `placement-stuck` if the generator never draws the tiles that are left.
 */
export function placeMines(options: MinesOptions, start?: number): Layout {
  const setup = checkSetup(options);
  const { rows, cols, mineCount, firstClick, generator } = setup;
  if (firstClick === 'no-guess') refuse('first click', firstClick, 'any, safe or opening');
  const { range, next } = srand(setup.seed ?? refuse('seed', undefined, 'given'), generator);

  const taken = new Uint8Array(rows * cols);
  if (firstClick !== 'any') {
    const first = checkInteger('start', start, 0, taken.length - 1);
    taken[first] = 1;
    if (firstClick === 'opening') forEachNeighbour(setup, first, (index) => (taken[index] = 1));
  }

  const reachable = Math.min(rows, range) * Math.min(cols, range);
  const mines: number[] = [];
  for (let misses = 0; mines.length < mineCount;) {
    const index = (next() % rows) * cols + (next() % cols);
    if (!taken[index]) {
      taken[index] = 1;
      mines.push(index);
      misses = 0;
    } else if (++misses > PATIENCE * reachable) {
      throw new TileGamesError(
        'placement-stuck',
        `the ${generator} generator can place only ${mines.length} mines on ${rows} by ${cols}, not ${mineCount}`,
      );
    }
  }
  return new Layout(setup, mines, firstClick === 'any' ? undefined : start);
}
