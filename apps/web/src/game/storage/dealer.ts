import {
  checkScore,
  Session,
  topScores,
  type Game,
  type GameKind,
  type GameRecord,
  type Score,
} from '@tilegames/engine';
import type { ReactiveController } from 'lit';
import { randomSeed, type Choices } from '../attributes.ts';
import type { Figures, Move } from '../events.ts';
import { choicesKey } from './choices-key.ts';
import { Saves, type Save } from './saves.ts';
import { attempt, load, loadAll, store } from './local-storage.ts';
import type { StoredScore } from './standings.ts';

const randomId = (): string => `${randomSeed()}-${randomSeed()}`;

/** How to make the boards of one game, and what its players count. */
export interface GameMaker<G extends Game> {
  readonly kind: GameKind<G>;
  /** The game that the attributes ask for. Throws a `TileGamesError` if they are bad. */
  create(choices: Choices): G;
  figures(session: Session<G>): Figures;
  /** One of the game's moves, as an event tells it. */
  describe(move: G['moves'][number]): Move;
}

/** What an element shows: a game of its own, a `position` or `view` from the page, or a film. */
export type Mode = 'game' | 'outside' | 'film';

/** The attributes that decide which game an element plays. */
export interface Attributes {
  readonly mode: Mode;
  readonly storageKey: string | undefined;
  readonly shared: GameRecord | undefined;
  choices(): Choices;
}

/** Where a dealer's games and news go. */
interface Table<G extends Game> {
  /** Shows a session, and has the dealer `adopt` it, unless `create` throws. */
  open(create: () => Session<G>): unknown;
  /** Opens the present game as another tab has played it on. */
  followTab(session: Session<G>): void;
  /** The element no longer has a game of its own. */
  close(): void;
  emit(type: 'scores-change'): void;
}

/** Decides which game an element plays, from its attributes, its storage or another tab, and stores it. */
export class Dealer<G extends Game> implements ReactiveController {
  /** Nothing while an attribute is bad. */
  session: Session<G> | undefined;
  /** A record that was set since the last update. It wins over attributes set along with it. */
  given: GameRecord | undefined;
  /** What every key in storage starts with. Without a `storage-key`, there is none. */
  prefix: string | undefined;
  /** Storage has refused this game or its score. */
  isUnsaved = false;
  /** The game that a new game or a restart has replaced. A move is the end of that. */
  replaced: Session<G> | undefined;
  readonly #attributes: Attributes;
  readonly #table: Table<G>;
  readonly #maker: GameMaker<G>;
  readonly #now: () => number;
  #choices: Choices = {};
  /** The key in storage for the present choices. */
  #key: string | undefined;
  #saves: Saves | undefined;
  /** The revision that was last saved. */
  #saved: number | undefined;
  #lastWin: [key: string, score: Score] | undefined;

  constructor(attributes: Attributes, maker: GameMaker<G>, now: () => number, table: Table<G>) {
    this.#attributes = attributes;
    this.#table = table;
    this.#maker = maker;
    this.#now = now;
  }

  hostConnected(): void {
    addEventListener('storage', this.#onStorage);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#onStorage);
  }

  /** If the attributes ask for another game than before, drops the present one, and opens the other. */
  follow(): void {
    const { mode, shared, storageKey } = this.#attributes;
    const choices = shared ? { shared } : this.#attributes.choices();
    const prefix = `tilegames:${encodeURIComponent(storageKey ?? '')}:${this.#maker.kind.name}:`;
    const key = mode === 'game' ? `${prefix}game:${choicesKey(choices)}` : mode;
    if (key === this.#key) return;
    this.save();
    this.#choices = choices;
    this.#key = key;
    this.prefix = storageKey && mode === 'game' ? prefix : undefined;
    this.#saves = this.prefix ? new Saves(key) : undefined;
    this.session = this.replaced = undefined;
    if (mode !== 'game') this.#table.close();
    else this.#table.open(() => attempt(() => this.open(this.given!)) ?? this.#resume());
  }

  /** Follows the attributes, and then another tab that has played on. Says whether one had. */
  catchUp(): boolean {
    this.follow();
    const save = this.session && this.#saves?.ahead(this.session);
    if (!save) return false;
    this.replaced = undefined;
    const ahead = attempt(() => this.#restore(save));
    if (ahead) this.#table.followTab(ahead);
    return !!ahead;
  }

  /** Makes a session the present one. */
  adopt(session: Session<G>): void {
    this.session = session;
    this.isUnsaved = false;
    this.#saved = undefined;
  }

  /** Opens a record from the page. An earlier state of a stored game becomes a game of its own. */
  open(record: GameRecord): Session<G> {
    const session = this.#restore({ ...record, id: record.id ?? this.#newId() });
    this.replaced = undefined;
    if (!session.isBehind(this.#saves?.load(session.id) ?? {})) return session;
    return this.#restore({ ...record, id: this.#newId(), assists: [...record.assists, 'undo'] });
  }

  #restore(save: Save): Session<G> {
    const session = Session.open(this.#maker.kind, save, this.#now);
    session.paused = save.paused === true;
    return session;
  }

  #deal(seed?: unknown, id = this.#newId()): Session<G> {
    const { timeLimit, ...choices } = this.#choices;
    return new Session(this.#maker.kind, this.#maker.create({ ...choices, seed }), {
      now: this.#now,
      timeLimit: timeLimit as number | undefined,
      assists: seed === undefined ? [] : ['seed'],
      id,
    });
  }

  /** Another board. The present game is left, unless it is to `stay` among those to resume. */
  newGame(stay: boolean): Session<G> {
    const next = this.#deal();
    if (this.session) this.#leave(stay || this.#isAttempt);
    return next;
  }

  /** The same board again. An attempt that has begun stays in storage, as a game of its own. */
  restart(): Session<G> {
    let session = this.session!;
    if (session.started) {
      session = this.#copy();
      this.#leave(false);
    }
    session.restart();
    return session;
  }

  /** A stored game that is over never changes, since its score stands for it. So an undo gets a copy. */
  prepareUndo(): void {
    const { session } = this;
    if (session?.id && session.game.status !== 'playing' && session.started)
      this.adopt(this.#copy());
  }

  takeBack(): Session<G> {
    const session = this.replaced!;
    this.#saves?.remove(this.session!);
    session.paused = false;
    this.replaced = undefined;
    return session;
  }

  /** Saves the game if it has changed in more than its clock. */
  saveChanges(): void {
    if (this.session?.revision !== this.#saved) this.save(false);
    this.#saved = this.session?.revision;
  }

  save(again = true): void {
    const { session } = this;
    const isStored = !session || this.#saves?.save(session, again) !== false;
    // Once the game is over, it is its score that counts.
    if (session?.status === 'playing') this.isUnsaved = !isStored && session.revision > 0;
  }

  scores(): Score[] {
    if (!this.session || !this.prefix) return [];
    const all = loadAll(`${this.prefix}score:`, checkScore);
    return topScores([...all.keys()], this.session.score('', new Date()));
  }

  /**
   * Gives the score of a game that has just ended, and stores it under `score:ID` after the prefix.
   * A game that has ended before, or whose board has been played in another, is not ranked.
   */
  keep(session: Session<G>, player: string): Score {
    const key = `${this.prefix}score:${session.id ?? randomSeed()}`;
    const hasEnded = this.prefix && load(key);
    if (session.unranked.length === 0 && (hasEnded || this.#saves?.hasOtherAttempt(session)))
      session.assist('restart');
    const score: StoredScore = {
      ...session.score(player, new Date()),
      shared: this.#attributes.shared && true,
    };
    if (!this.prefix || hasEnded) return score;
    this.isUnsaved = !store(key, score);
    if (score.won) this.#lastWin = [key, score];
    return score;
  }

  nameWin(name: string): boolean {
    const [key, score] = this.#lastWin ?? [];
    return !!key && store(key, { ...score, name });
  }

  readonly #onStorage = ({ key }: StorageEvent): void => {
    const { prefix } = this;
    if (!prefix || !key?.startsWith(prefix)) return;
    if (key.startsWith(`${prefix}game:`)) this.catchUp();
    else if (!key.startsWith(`${prefix}moves:`)) this.#table.emit('scores-change');
  };

  /** Whether storage is for the attempt at one board alone, which it keeps after its end. */
  get #isAttempt(): boolean {
    const { shared, opened, seed } = this.#choices;
    return !!shared || (!!opened && seed !== undefined);
  }

  /** A game that has begun stays in storage and, if it is unfinished, can be taken back. */
  #leave(stay: boolean): void {
    const session = this.session!;
    if (session.status !== 'playing') return;
    if (session.started) {
      this.replaced = session;
      if (!stay) this.#saves?.save(session, true, true);
    } else if (!stay) {
      this.#saves?.remove(session);
    }
    session.paused = true;
  }

  #copy(): Session<G> {
    const session = this.session!;
    return this.#restore({ ...session.record(), id: session.id && randomId() });
  }

  /** A game that is not to be stored gets none. */
  #newId(): string | undefined {
    return this.#saves && !this.#isAttempt ? randomId() : undefined;
  }

  #resume(): Session<G> {
    const { shared, seed } = this.#choices;
    for (const saved of this.#saves?.toResume(this.#isAttempt) ?? []) {
      const session = attempt(() => this.#restore(this.#saves!.load(saved)!));
      if (session) return session;
    }
    const id = this.#isAttempt ? this.#saves?.firstId : undefined;
    return shared
      ? this.#restore({ ...(shared as GameRecord), id, assists: ['seed'] })
      : this.#deal(seed, id);
  }
}
