// The ways in which a program may draw its mines, the assignment's and the near misses.
import { GENERATORS, srand, type GeneratorName } from '@tilegames/engine/mines';
import type { Case } from '@tilegames/grader';
import { atoi } from '../../exact/scanner.ts';

export interface Way {
  readonly rand: GeneratorName;
  readonly columnFirst: boolean;
}

/** A case whose mines are not drawn as the assignment says carries the way that they are. */
export type MinesCase = Case & { readonly way?: Way };

export function wayOf({ way }: MinesCase): Way {
  return way ?? { rand: 'glibc', columnFirst: false };
}

export const WAYS: readonly Way[] = [false, true].flatMap((columnFirst) =>
  GENERATORS.map((rand) => ({ rand, columnFirst })),
);

export interface Drawn {
  /** Each as `ROW, COL`. */
  readonly mines: readonly string[];
  /** The mines, by their number, for which a draw hit an earlier one. */
  readonly retries: readonly number[];
}

/** Unlike the engine's placement, this can go wrong on purpose, and tells where it drew again. */
export function draw(args: readonly string[], { rand, columnFirst }: Way): Drawn {
  const [rows, cols, mineCount] = args.map(Number) as [number, number, number];
  const { next } = srand(atoi(args[3] ?? '0') >>> 0, rand);
  const mines = new Set<string>();
  const retries: number[] = [];
  // A weak generator may never reach the last free tile.
  while (mines.size < mineCount && retries.length < 100 * mineCount) {
    const [first, second] = [next(), next()];
    const [row, col] = columnFirst ? [second, first] : [first, second];
    const mine = `${row % rows}, ${col % cols}`;
    if (mines.has(mine)) retries.push(mines.size);
    mines.add(mine);
  }
  return { mines: [...mines], retries };
}

/** The mines that some output announces, however it words that. */
export function readPlaced(text: string): string[] {
  return [...text.matchAll(/^.{0,20}plac[^\d\n]{0,30}(\d{1,9})[^\d\n]{1,12}(\d{1,9})/gim)].map(
    ([, row, col]) => `${row!}, ${col!}`,
  );
}
