import type { Fifteen } from './fifteen.ts';
import { BLANK } from './layout.ts';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The tiles that would slide in a direction, the one beside the blank first. */
export function tilesToSlide({ tiles, setup: { size } }: Fifteen, direction: Direction): number[] {
  const blank = tiles.indexOf(BLANK);
  const [row, col] = [Math.floor(blank / size), blank % size];
  const [count, step] = {
    up: [size - 1 - row, size] as const,
    down: [row, -size] as const,
    left: [size - 1 - col, 1] as const,
    right: [col, -1] as const,
  }[direction];
  return Array.from({ length: count }, (_, n) => tiles[blank + (n + 1) * step]!);
}
