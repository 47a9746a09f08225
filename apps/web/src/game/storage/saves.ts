// Saved games, by the rules of "One game in two places" in docs/engine.md.
import type { Game, GameRecord, Session } from '@tilegames/engine';
import { loadMoves, removeGame, storeGame } from './paging.ts';
import { attempt, load, loadAll } from './local-storage.ts';

/** A record as it is stored. The first release added only `paused`, and had no ids. */
export interface Save extends GameRecord {
  readonly paused?: boolean;
  readonly over?: boolean;
  /** When it was last played, in milliseconds since 1970. It is 0 before the first move. */
  readonly at?: number;
}

/** The games of one set of attributes. Each has a key of its own, so none is written over another. */
export class Saves {
  /**
   * The id that every tab gives to the game under the bare key: a save of the first release, or the
   * one attempt at a daily or a shared board.
   */
  readonly firstId: string;
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
    this.firstId = `k${Array.from(key).reduce((hash, char) => (hash * 31 + char.charCodeAt(0)) >>> 0, 0)}`;
  }

  load(id: string | undefined): Save | undefined {
    const head = this.#head(id);
    return head && attempt(() => ({ ...head, moves: loadMoves(this.#keyOf(id!), head) }));
  }

  /** The ids of the games to go on with: the one that this tab had, then the others, the latest first. */
  unfinished(): (string | undefined)[] {
    const own = attempt(() => sessionStorage.getItem(this.#key));
    const saves = loadAll(this.#key, (save): Save => ({ id: this.firstId, ...(save as Save) }));
    const priority = ({ id, at = 1 }: Save): number => (id === own ? Infinity : at);
    return [...saves.keys()]
      .filter(({ over }) => !over)
      .sort((a, b) => priority(b) - priority(a))
      .map(({ id }) => id);
  }

  /** The stored copy of a game, if another tab has played on, or only run its clock on. */
  ahead(session: Session<Game>): Save | undefined {
    const saved = this.#head(session.id);
    const isLater = saved?.revision === session.revision && saved.ms > session.ms;
    return saved && (isLater || session.isBehind(saved)) ? this.load(session.id) : undefined;
  }

  /**
   * Says whether storage took it. A revision that is there already is written `again` only for its
   * clock or its pause: tabs see each other's writes late, so an echo could land on a newer move.
   */
  save(session: Session<Game>, again: boolean): boolean {
    const { id, revision, paused, status } = session;
    if (!id || this.ahead(session)) return true;
    const over = status !== 'playing';
    const before = this.#head(id);
    const isKnown = before?.revision === revision;
    const at = revision && (isKnown ? before.at : Date.now());
    const isStored =
      (isKnown && !again) || storeGame(this.#keyOf(id), session, { paused, over, at }, before);
    attempt(() => sessionStorage.setItem(this.#key, id));
    // What is left of a game whose end found no room would be played a second time.
    if (over && !isStored) this.remove(session);
    return isStored;
  }

  remove({ id }: Session<Game>): void {
    if (id) removeGame(this.#keyOf(id));
  }

  /** A game as it stands under its key, which is without a long one's earlier moves. */
  #head(id: string | undefined): Save | undefined {
    const saved = id && (load(this.#keyOf(id)) as Save | undefined);
    return saved ? { ...saved, id } : undefined;
  }

  #keyOf(id: string): string {
    return id === this.firstId ? this.#key : `${this.#key}:${id}`;
  }
}
