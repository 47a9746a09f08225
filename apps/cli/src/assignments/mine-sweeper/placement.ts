// The ways in which a program may draw its mines: the assignment's, and the near misses.
import { GENERATORS, Layout, srand, type GeneratorName } from '@tilegames/engine/mines';
import { atoi } from '../../exact/scanner.ts';
import type { BoardSize } from './printed-board.ts';

export interface Way {
  readonly rand: GeneratorName;
  readonly columnFirst: boolean;
}

/** The way of the stored cases. */
export const LINUX: Way = { rand: 'glibc', columnFirst: false };

export const WAYS: readonly Way[] = [false, true].flatMap((columnFirst) =>
  GENERATORS.map((rand) => ({ rand, columnFirst })),
);

const MAX_LAYOUTS = 5000;
/** A layout is missed once in e^20 searches. */
const TRIES_PER_LAYOUT = 20;

export interface Drawn {
  /** Each as `ROW, COL`. */
  readonly mines: readonly string[];
  /** How many mines are placed when a draw first hits one of them, if one ever does. */
  readonly firstRetry: number | undefined;
}

export function sizeOf(args: readonly string[]): BoardSize & { readonly mineCount: number } {
  return { rows: Number(args[0]), cols: Number(args[1]), mineCount: Number(args[2]) };
}

/** Unlike the engine's placement, this can go wrong on purpose, and tells where it drew again. */
export function draw(args: readonly string[], { rand, columnFirst }: Way): Drawn {
  const { rows, cols, mineCount } = sizeOf(args);
  const { next } = srand(atoi(args[3] ?? '0') >>> 0, rand);
  const mines = new Set<string>();
  let firstRetry: number | undefined;
  // A weak generator may never reach the last free tile.
  for (let draws = 0; mines.size < mineCount && draws < 100 * mineCount; draws++) {
    const [first, second] = [next(), next()];
    const [row, col] = columnFirst ? [second, first] : [first, second];
    const mine = `${row % rows}, ${col % cols}`;
    if (mines.has(mine)) firstRetry ??= mines.size;
    mines.add(mine);
  }
  return { mines: [...mines], firstRetry };
}

/** Whether the announced mines are the drawn ones, up to the first time that a draw is repeated. */
export function startsAs(announced: readonly string[], { mines, firstRetry }: Drawn): boolean {
  return mines.slice(0, firstRetry).every((mine, index) => mine === announced[index]);
}

export function tileOf(mine: string): [row: number, col: number] {
  return mine.split(', ').map(Number) as [number, number];
}

/** The layout with these mines, if they are all on the board, and as many as `args` ask for. */
export function layoutOf(args: readonly string[], mines: readonly string[]): Layout | undefined {
  const size = sizeOf(args);
  const tiles = [...new Set(mines)].map(tileOf);
  const fits = tiles.every(([row, col]) => row < size.rows && col < size.cols);
  if (!fits || tiles.length !== size.mineCount) return undefined;
  return new Layout(
    size,
    tiles.map(([row, col]) => row * size.cols + col),
  );
}

/**
 * Another way gives a seed another layout, on which a case's moves would show nothing. This finds the
 * arguments that give the `wanted` mines in that way, if there are few enough layouts to search.
 */
export function reseed(args: readonly string[], wanted: Drawn, way: Way): string[] | undefined {
  const { rows, cols, mineCount } = sizeOf(args);
  const layouts = choose(rows * cols, mineCount);
  if (layouts > MAX_LAYOUTS) return undefined;
  for (let tries = 1; tries <= TRIES_PER_LAYOUT * layouts; tries++) {
    // Scattered, since seeds in a row start the weak generators almost alike.
    const tried = [...args.slice(0, 3), String(Math.imul(tries, 0x9e3779b1) >>> 8)];
    const { mines, firstRetry } = draw(tried, way);
    if (wanted.firstRetry !== undefined && firstRetry === undefined) continue;
    if (mines.length === mineCount && mines.every((mine) => wanted.mines.includes(mine)))
      return tried;
  }
  return undefined;
}

function choose(count: number, chosen: number): number {
  let ways = 1;
  for (let n = 0; n < Math.min(chosen, count - chosen); n++) ways = (ways * (count - n)) / (n + 1);
  return ways;
}
