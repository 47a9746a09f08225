import fc from 'fast-check';
import { placeMines } from '../src/mines/index.ts';
import { numberAt } from './naive-solver.ts';

/** A layout's position with the safe tiles that pass `shows` revealed. */
export function positionIn({ rows, cols, mines: list }, shows) {
  const mines = new Set(list);
  const tiles = Array.from({ length: rows * cols }, (_, index) =>
    !mines.has(index) && shows(index) ? numberAt({ rows, cols }, mines, index) : -1,
  );
  return { rows, cols, mineCount: mines.size, tiles };
}

export const layoutOf = (rows, cols, mineCount, seed) =>
  placeMines({ rows, cols, mineCount, seed, firstClick: 'any', rules: 'assignment' });

/** Possible positions with few enough concealed tiles for brute force. */
export const smallPositions = (mostConcealed) =>
  fc
    .record({
      rows: fc.integer({ min: 1, max: 4 }),
      cols: fc.integer({ min: 2, max: 6 }),
      density: fc.integer({ min: 10, max: 45 }),
      seed: fc.nat(),
      shown: fc.array(fc.boolean(), { minLength: 24, maxLength: 24 }),
    })
    .map(({ rows, cols, density, seed, shown }) => {
      const layout = layoutOf(rows, cols, Math.round((rows * cols * density) / 100), seed);
      return positionIn(layout, (index) => shown[index]);
    })
    .filter(({ tiles }) => tiles.filter((tile) => tile < 0).length <= mostConcealed);

export const withCode = (code) => ({ name: 'TileGamesError', code });

export function errorOf(act) {
  try {
    act();
  } catch (error) {
    return error;
  }
  return undefined;
}
