import { srand } from '@tilegames/engine/mines';
import { profile } from './measure.ts';
import type { Figure } from './report.ts';

/** Whether a tile is revealed. `chance` is a random number from 0 to 1. */
type Shape = (row: number, col: number, chance: number) => boolean;

const lattice: Shape = (row, col) => row % 2 === 1 && col % 2 === 1;
const lattices: Shape = (row, col) => lattice(row, col, 0) && row % 14 !== 13 && col % 14 !== 13;
const scattered =
  (share: number): Shape =>
  (_row, _col, chance) =>
    chance < share;

const BOARDS: [name: string, rows: number, cols: number, density: number, shape: Shape][] = [
  ['a lattice', 20, 20, 1 / 3, lattice],
  ['a lattice', 24, 24, 1 / 3, lattice],
  ['a lattice', 12, 100, 0.4, lattice],
  ['49 lattices', 100, 100, 0.4, lattices],
  ['20% revealed at random', 100, 100, 0.35, scattered(0.2)],
  ['1% revealed at random', 1000, 1000, 0.2, scattered(0.01)],
  ['5% revealed at random', 1000, 1000, 0.2, scattered(0.05)],
  ['20% revealed at random', 1000, 1000, 0.2, scattered(0.2)],
  ['every 16th tile revealed', 1000, 1000, 0.2, (row, col) => row % 4 === 1 && col % 4 === 1],
];

/** A position as text, with mines on a share of its concealed tiles. */
function draw(rows: number, cols: number, density: number, shape: Shape): [string, number] {
  const { next, range } = srand(1);
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      if (shape(row, col, next() / range)) return 'revealed';
      return next() / range < density ? 'mine' : 'safe';
    }),
  );
  const minesIn = (part: string[][]): number =>
    part.flat().filter((tile) => tile === 'mine').length;
  const near = <Item>(line: Item[], at: number): Item[] => line.slice(Math.max(0, at - 1), at + 2);
  const lines = grid.map((line, row) =>
    line.map((tile, col) =>
      tile === 'revealed' ? minesIn(near(grid, row).map((other) => near(other, col))) : '#',
    ),
  );
  return [lines.map((line) => line.join('')).join('\n'), minesIn(grid)];
}

export function* minesMemory(): Iterable<Figure> {
  for (const [name, rows, cols, density, shape] of BOARDS) {
    const [text, mines] = draw(rows, cols, density, shape);
    const { megabytes } = profile('tilegames', ['mines', 'analyze', '--mines', `${mines}`], text);
    const work = `mines analyze, ${rows} by ${cols}, ${name}`;
    yield { work, value: megabytes, unit: 'MB', atMost: rows > 100 ? 400 : 300 };
  }
}
