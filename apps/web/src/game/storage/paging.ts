// Storage cannot append to a value. So a long game's earlier moves are stored apart, in pages, and a
// move rewrites only the latest. Page N, from 0, has the game's key with `moves:N` in place of `game`.
import type { Game, GameRecord, Session } from '@tilegames/engine';
import { load, store } from './local-storage.ts';

/** A page is set apart once as many moves again have followed it. By then, two tabs agree on it. */
const PAGE = 100;

type Moves = GameRecord['moves'];

/** What a long game has in place of its list of moves. */
interface Paged {
  readonly version: 1;
  readonly pages: number;
  readonly latest: Moves;
}

function pageKey(key: string, page: number): string {
  return key.replace(':game:{', `:moves:${page}:{`);
}

function pagesOf(head: GameRecord | undefined): number {
  const paged = head?.moves as Paged | undefined;
  return paged?.version === 1 ? paged.pages : 0;
}

function removePages(key: string, first: number): void {
  for (let page = first; load(pageKey(key, page)); page++) store(pageKey(key, page));
}

/** How many moves a game has, without reading its pages. One that is damaged has none. */
export function countMoves(head: GameRecord): number {
  const pages = pagesOf(head);
  const latest: unknown = pages ? (head.moves as unknown as Paged).latest : head.moves;
  return Array.isArray(latest) ? pages * PAGE + latest.length : 0;
}

/** All the moves of `head`, which is what stands under `key`. Throws if a page is missing. */
export function loadMoves(key: string, head: GameRecord): Moves {
  const pages = pagesOf(head);
  const moves: Moves[number][] = [];
  for (let page = 0; page < pages; page++) moves.push(...(load(pageKey(key, page)) as Moves));
  return moves.concat(pages ? (head.moves as unknown as Paged).latest : head.moves);
}

/** Stores a game with `added` fields in place of `head`, and says whether storage took it. */
export function storeGame(
  key: string,
  session: Session<Game>,
  added: object,
  head: GameRecord | undefined,
): boolean {
  const pages = Math.max(0, Math.floor(session.game.moves.length / PAGE) - 1);
  const unchanged = head?.revision ? session.unchangedSince(head.revision) : 0;
  let isStored = true;
  // The pages go first, so that the game's own key never names one that is not there.
  for (
    let page = Math.min(pagesOf(head), Math.floor(unchanged / PAGE));
    isStored && page < pages;
    page++
  )
    isStored = store(pageKey(key, page), session.record(page * PAGE, (page + 1) * PAGE).moves);
  if (isStored) {
    const record = session.record(pages * PAGE);
    const moves = pages ? { version: 1, pages, latest: record.moves } : record.moves;
    isStored = store(key, { ...record, moves, ...added });
  }
  removePages(key, isStored ? pages : pagesOf(head));
  return isStored;
}

export function removeGame(key: string): void {
  store(key);
  removePages(key, 0);
}
