/** A running clock, such as `1:05`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A result, such as `65.3 s`. */
export function exactTime(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export const GAME_NAMES = { mines: 'Minesweeper', fifteen: 'Fifteen' } as const;
