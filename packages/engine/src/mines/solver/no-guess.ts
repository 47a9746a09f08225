import { checkInteger, refuse } from '../../check.ts';
import { TileGamesError } from '../../error.ts';
import { drawBelow, srand, type Rand } from '../../rand.ts';
import { forEachNeighbour } from '../grid.ts';
import { Layout } from '../layout.ts';
import { checkSetup, LEVELS, type MinesOptions } from '../setup.ts';
import { Budget, LAYOUT_STEPS, type SolverOptions } from './budget.ts';
import { repair } from './repair.ts';
import { Trial } from './trial.ts';

const { hard } = LEVELS;
/** Drawing ends after this many tiles: a large board is seldom fair by luck, at any density. */
const MOST_TILES_DRAWN = 1_000_000;

/**
 * Makes a layout that logic alone clears from the first click at `start`, which is a 0.
 *
 * Up to the hard level's density, layouts are drawn until one is fair, so all fair ones are equally
 * likely. A denser layout, or one too large for that to succeed, is repaired until it is fair.
 * The layout depends on the board, the seed and `start`; the budget decides only when to give up.
 *
 * @throws `no-guess-not-found` if the budget runs out.
 */
export function placeMinesNoGuess(
  options: MinesOptions,
  start: number,
  solverOptions: SolverOptions = {},
): Layout {
  const setup = checkSetup({ ...options, firstClick: 'no-guess' });
  const { rows, cols, mineCount, seed } = setup;
  const tiles = rows * cols;
  const budget = Budget.of(solverOptions, LAYOUT_STEPS);
  const rand = srand(seed ?? refuse('seed', undefined, 'given'));

  const opening = [checkInteger('start', start, 0, tiles - 1)];
  forEachNeighbour(setup, start, (index) => opening.push(index));
  const free: number[] = [];
  for (let index = 0; index < tiles; index++) if (!opening.includes(index)) free.push(index);

  const isSparse = mineCount * hard.rows * hard.cols <= hard.mineCount * tiles;
  for (let drawn = tiles; !budget.spent; drawn += tiles) {
    const mines = draw(free, mineCount, rand);
    const fair =
      isSparse && drawn <= MOST_TILES_DRAWN
        ? new Trial(setup, mines, start, budget).play() && mines
        : repair(setup, mines, start, free, rand, budget);
    if (fair)
      return new Layout(
        setup,
        fair.sort((a, b) => a - b),
        start,
      );
  }
  throw new TileGamesError(
    'no-guess-not-found',
    `found no ${rows} by ${cols} board with ${mineCount} mines that needs no guess`,
  );
}

/** The first steps of a Fisher-Yates shuffle. */
function draw(tiles: number[], count: number, rand: Rand): number[] {
  for (let n = 0; n < count; n++) {
    const other = n + drawBelow(rand, tiles.length - n);
    const tile = tiles[other]!;
    tiles[other] = tiles[n]!;
    tiles[n] = tile;
  }
  return tiles.slice(0, count);
}
