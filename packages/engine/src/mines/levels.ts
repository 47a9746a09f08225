export const LEVELS = {
  beginner: { rows: 9, cols: 9, mineCount: 10 },
  intermediate: { rows: 16, cols: 16, mineCount: 40 },
  hard: { rows: 16, cols: 30, mineCount: 99 },
} as const;

export type Level = keyof typeof LEVELS;

/** The level of a name in any case. `expert` is another name for `hard`. */
export function findLevel(name: string): Level | undefined {
  const level = name.trim().toLowerCase();
  if (level === 'expert') return 'hard';
  return Object.hasOwn(LEVELS, level) ? (level as Level) : undefined;
}
