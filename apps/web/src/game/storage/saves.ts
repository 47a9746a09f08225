// Saved games, by the rules of "One game in two places" in docs/engine.md.
//
// In `localStorage`, a game is under `tilegames:KEY:GAME:game:ATTRIBUTES:ID`. KEY is the `storage-key`,
// and ATTRIBUTES are those that choose a board, as JSON. There is no `:ID` for the game of `firstId`.
// In `sessionStorage`, the key without `:ID` holds the id of the game that this tab has.
import type { Game, GameRecord, Session } from '@tilegames/engine';
import { loadMoves, removeGame, storeGame } from './paging.ts';
import { attempt, load, loadAll } from './local-storage.ts';

/** A record as it is stored. The first release added only `paused`, and had no ids. */
export interface Save extends GameRecord {
  readonly paused?: boolean;
  readonly over?: boolean;
  /** The player went on to another game, so this one is not resumed unasked. */
  readonly left?: true;
  /** When it was last played, in milliseconds since 1970. It is 0 before the first move. */
  readonly at?: number;
}

/** The games of one set of attributes. Each has a key of its own, so none is written over another. */
export class Saves {
  /**
   * The id that every tab gives to the game under the bare key: a save of the first release, or the
   * first attempt at a daily or a shared board.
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

  /**
   * The ids of the games to go on with: the one that this tab had, even if it is over, and then the
   * latest first. Of those, a finished one counts only `withEnds`.
   */
  toResume(withEnds: boolean): (string | undefined)[] {
    const own = attempt(() => sessionStorage.getItem(this.#key));
    const priority = ({ id, at = 1 }: Save): number => (id === own ? Infinity : at);
    return this.#heads()
      .filter(({ id, over, left }) => id === own || withEnds || (!over && !left))
      .sort((a, b) => priority(b) - priority(a))
      .map(({ id }) => id);
  }

  /** Whether this game's board has been played in another game too, as it is after a restart. */
  hasOtherAttempt(session: Session<Game>): boolean {
    const seedOf = ({ setup }: GameRecord): unknown => (setup as { seed?: number } | null)?.seed;
    const seed = seedOf(session.record());
    return this.#heads().some(
      (head) => seed && seedOf(head) === seed && head.id !== session.id && head.ms,
    );
  }

  /** The stored copy of a game, if another tab has played on, or only run its clock on. */
  ahead(session: Session<Game>): Save | undefined {
    const saved = this.#head(session.id);
    const isLater = saved?.revision === session.revision && saved.ms > session.ms;
    return saved && (isLater || session.isBehind(saved)) ? this.load(session.id) : undefined;
  }

  /**
   * Says whether storage took it. A revision that is there already is written `again` only for its
   * clock, its pause or being `left`: tabs see each other's writes late, so an echo could land on a newer move.
   */
  save(session: Session<Game>, again: boolean, left?: true): boolean {
    const { id, revision, paused, status } = session;
    if (!id || this.ahead(session)) return true;
    const over = status !== 'playing';
    const before = this.#head(id);
    const isKnown = before?.revision === revision;
    const at = revision && (isKnown ? before.at : Date.now());
    const isStored =
      (isKnown && !again) ||
      storeGame(this.#keyOf(id), session, { paused, over, left, at }, before);
    attempt(() => sessionStorage.setItem(this.#key, id));
    // What is left of a game whose end found no room would be played a second time.
    if (over && !isStored) this.remove(session);
    return isStored;
  }

  remove({ id }: Session<Game>): void {
    if (id) removeGame(this.#keyOf(id));
  }

  #heads(): Save[] {
    return [
      ...loadAll(this.#key, (save): Save => ({ id: this.firstId, ...(save as Save) })).keys(),
    ];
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
