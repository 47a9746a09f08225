// All the games that are stored under one `storage-key`, and the limit on them. This comes with the advisor.
import { loadAll } from './local-storage.ts';
import { countMoves, removeGame } from './paging.ts';
import type { Save } from './saves.ts';

export const MOST_GAMES = 100;
/** About 1.4 million characters of Minesweeper. Safari allows a site 2.6 million. */
const MOST_MOVES = 30_000;
/** These stay even beside many unfinished games: another tab may have yet to hear of their end. */
const LATEST_ENDS = 10;

export interface KeptGame {
  readonly key: string;
  /** What stands under the key, which is without a long game's earlier moves. */
  readonly head: Save;
  readonly moves: number;
}

/** The games whose keys start with `prefix`, the latest first. */
export function keptGames(prefix: string): KeptGame[] {
  return [...loadAll(prefix, (head) => Object(head) as Save)]
    .map(([head, key]) => ({ key, head, moves: countMoves(head) }))
    .sort((a, b) => (b.head.at ?? 0) - (a.head.at ?? 0));
}

/**
 * Drops games until the rest are within the limit: first those with no moves, then the oldest finished
 * ones, and only then the oldest unfinished ones. Those with an id in `spared` stay, and do not count.
 */
export function dropOldGames(prefix: string, spared: ReadonlySet<string | undefined>): void {
  const games = keptGames(prefix).filter(({ head: { id } }) => !id || !spared.has(id));
  const played = games.filter(({ moves }) => moves > 0);
  const finished = played.filter(({ head }) => head.over);
  const byWorth = [
    ...finished.slice(0, LATEST_ENDS),
    ...played.filter(({ head }) => !head.over),
    ...finished.slice(LATEST_ENDS),
    ...games.filter(({ moves }) => moves === 0),
  ];
  let total = 0;
  for (const [n, { key, moves }] of byWorth.entries()) {
    total += moves;
    if (n >= MOST_GAMES || (total > MOST_MOVES && n > 0)) removeGame(key);
  }
}
