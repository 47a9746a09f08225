import {
  checkScore,
  Session,
  topScores,
  type Game,
  type GameKind,
  type GameRecord,
  type Score,
} from '@tilegames/engine';
import { randomSeed, type Choices } from './attributes.ts';
import type { Figures } from './events.ts';
import { Saves, type Save } from './saves.ts';
import { attempt, load, loadAll, store } from './storage.ts';

/** How to make the boards of one game, and what its players count. */
export interface GameMaker<G extends Game> {
  readonly kind: GameKind<G>;
  /** The game that the attributes ask for. Throws a `TileGamesError` if they are bad. */
  create(choices: Choices): G;
  figures(session: Session<G>): Figures;
}

/** Decides which game an element plays, from its attributes, its storage or a record, and stores it. */
export class Dealer<G extends Game> {
  /** Nothing while an attribute is bad. */
  session: Session<G> | undefined;
  /** A record that was set since the last update. It wins over attributes set along with it. */
  given: GameRecord | undefined;
  /** What every key in storage starts with. Without a `storage-key`, there is none. */
  prefix: string | undefined;
  /** Storage has refused this game or its score. */
  isUnsaved = false;
  /** Gives the game that a new game or a restart has replaced. A move is the end of that. */
  replaced: (() => Session<G>) | undefined;
  readonly #maker: GameMaker<G>;
  readonly #now: () => number;
  #choices: Choices = {};
  /** The key in storage for the present choices. */
  #key: string | undefined;
  #saves: Saves | undefined;
  #lastWin: [key: string, score: Score] | undefined;

  constructor(maker: GameMaker<G>, now: () => number) {
    this.#maker = maker;
    this.#now = now;
  }

  /**
   * If the attributes ask for another game than before, drops the present one, and gives a function
   * that opens the other. Saves are found by `choices` as JSON, so its names and order must stay.
   */
  follow(choices: Choices, storageKey: string | undefined): (() => Session<G>) | undefined {
    const prefix = `tilegames:${encodeURIComponent(storageKey ?? '')}:${this.#maker.kind.name}:`;
    const key = `${prefix}game:${JSON.stringify(choices)}`;
    if (key === this.#key) return undefined;
    this.save();
    this.#choices = choices;
    this.#key = key;
    this.prefix = storageKey ? prefix : undefined;
    this.#saves = storageKey ? new Saves(key) : undefined;
    this.session = this.replaced = undefined;
    return () => attempt(() => this.open(this.given!)) ?? this.#resume();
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
    const choices = this.#choices;
    return new Session(this.#maker.kind, this.#maker.create({ ...choices, seed }), {
      now: this.#now,
      timeLimit: choices.timeLimit as number | undefined,
      assists: seed === undefined ? [] : ['seed'],
      id,
    });
  }

  /** Another board. The present game is given up, unless it is to `stay` in storage. */
  newGame(stay: boolean): Session<G> {
    const { session } = this;
    const next = this.#deal();
    if (session) {
      this.#offer(() => session);
      session.paused = true;
      if (!stay) this.#discard();
    }
    return next;
  }

  restart(): Session<G> {
    const session = this.session!;
    this.#offer(() => {
      session.undoRestart();
      return session;
    });
    session.restart();
    return session;
  }

  takeBack(): Session<G> {
    const session = this.replaced!();
    if (session !== this.session) this.#discard();
    session.paused = false;
    this.replaced = undefined;
    return session;
  }

  /** The present game as another tab has left it, if that is further on. */
  ahead(): Session<G> | undefined {
    const save = this.session && this.#saves?.ahead(this.session);
    if (save) this.replaced = undefined;
    return save && attempt(() => this.#restore(save));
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

  /** Stores the result of a game, and says whether this is its first end. */
  keep(score: Score): boolean {
    if (!this.prefix) return true;
    const key = `${this.prefix}score:${score.id ?? randomSeed()}`;
    if (load(key)) return false;
    this.isUnsaved = !store(key, score);
    if (score.won) this.#lastWin = [key, score];
    return true;
  }

  nameWin(name: string): boolean {
    const [key, score] = this.#lastWin ?? [];
    return !!key && store(key, { ...score, name });
  }

  /** Whether storage is for the attempt at one board alone, which it keeps after its end. */
  get #isAttempt(): boolean {
    const { shared, opened, seed } = this.#choices;
    return !!shared || (!!opened && seed !== undefined);
  }

  /** A game with nothing to lose leaves the offer of an earlier one as it is. */
  #offer(back: () => Session<G>): void {
    if (this.session!.started && this.session!.status === 'playing') this.replaced = back;
  }

  #discard(): void {
    if (this.session!.status === 'playing' && !this.#isAttempt) this.#saves?.remove(this.session!);
  }

  /** A game that is not to be stored gets none. */
  #newId(): string | undefined {
    return this.#saves && !this.#isAttempt ? `${randomSeed()}-${randomSeed()}` : undefined;
  }

  #resume(): Session<G> {
    const { shared, seed } = this.#choices;
    const id = this.#isAttempt ? this.#saves?.firstId : undefined;
    for (const saved of id ? [id] : (this.#saves?.unfinished() ?? [])) {
      const session = attempt(() => this.#restore(this.#saves!.load(saved)!));
      if (session) return session;
    }
    return shared
      ? this.#restore({ ...(shared as GameRecord), id, assists: ['seed'] })
      : this.#deal(seed, id);
  }
}
