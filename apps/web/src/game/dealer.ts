import { Session, type Game, type GameKind, type GameRecord, type Score } from '@tilegames/engine';
import type { Choices } from './attributes.ts';
import { addScore, attempt, loadScores, SaveSlot } from './storage.ts';

/** How to make the boards of one game. */
export interface GameMaker<G extends Game> {
  readonly kind: GameKind<G>;
  /** The game that the attributes ask for. Throws a `TileGamesError` if they are bad. */
  create(choices: Choices): G;
}

/** Decides which game an element plays, from its attributes, its storage or a record, and stores it. */
export class Dealer<G extends Game> {
  /** Nothing while an attribute is bad. */
  session: Session<G> | undefined;
  /** A record that was set since the last update. It wins over attributes set along with it. */
  given: GameRecord | undefined;
  readonly #maker: GameMaker<G>;
  readonly #now: () => number;
  #choices: Choices = {};
  /** What every key in storage starts with. */
  #prefix = '';
  /** The key in storage for the present choices. */
  #key: string | undefined;
  #slot: SaveSlot | undefined;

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
    this.leave();
    this.#choices = choices;
    this.#prefix = prefix;
    this.#key = key;
    this.#slot = storageKey ? new SaveSlot(key, choices.opened && choices.seed) : undefined;
    this.session = undefined;
    return () =>
      attempt(() => this.restore(this.given ?? this.#slot?.load())) ?? this.deal(choices.seed);
  }

  restore(record: unknown): Session<G> {
    const session = Session.open(this.#maker.kind, record, this.#now);
    session.paused = (record as { paused?: unknown }).paused === true;
    return session;
  }

  deal(seed?: unknown): Session<G> {
    const choices = this.#choices;
    return new Session(this.#maker.kind, this.#maker.create({ ...choices, seed }), {
      now: this.#now,
      timeLimit: choices.timeLimit as number | undefined,
      assists: seed === undefined ? [] : ['seed'],
    });
  }

  save(): void {
    if (this.session) this.#slot?.save(this.session);
  }

  leave(): void {
    this.#slot?.leave(this.session);
  }

  scores(): Score[] {
    if (!this.session || !this.#slot) return [];
    const { kind, game } = this.session;
    return loadScores(this.#prefix, { game: kind.name, level: kind.level(game) });
  }

  /** Keeps a score if it belongs in the top ten, and gives its rank, or 0. */
  keep(score: Score): number {
    return score.ranked && this.#slot ? addScore(this.#prefix, score) : 0;
  }
}
