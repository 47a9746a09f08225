import { checkChoice } from '../check.ts';

export const LEVELS = {
  beginner: { rows: 9, cols: 9, mineCount: 10 },
  intermediate: { rows: 16, cols: 16, mineCount: 40 },
  hard: { rows: 16, cols: 30, mineCount: 99 },
} as const;

export type Level = keyof typeof LEVELS;

/** The board of a level. `expert` is another name for `hard`. Throws `invalid-setup` for any other. */
export function checkLevel(name: unknown): (typeof LEVELS)[Level] {
  return LEVELS[
    checkChoice('level', name === 'expert' ? 'hard' : name, Object.keys(LEVELS) as Level[])
  ];
}
