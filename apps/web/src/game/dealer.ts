import { Session, type Game, type GameRecord, type Score } from '@tilegames/engine';
import { toNumber, toWord, type Choices } from './attributes.ts';
import type { GameElement } from './game-element.ts';
import { addScore, attempt, loadScores, SaveSlot } from './storage.ts';
import type { GameTexts } from './texts.ts';

/** Decides which game an element plays, from its attributes, its storage or a record, and stores it. */
export class Dealer<G extends Game> {
  /** Nothing while an attribute is bad. */
  session: Session<G> | undefined;
  /** A record that was set since the last update. It wins over attributes set along with it. */
  given: GameRecord | undefined;
  readonly #host: GameElement<G, GameTexts>;
  readonly #now: () => number;
  /** The attributes that `session` answers to, as its key in storage. */
  #key: string | undefined;
  #slot: SaveSlot | undefined;

  constructor(host: GameElement<G, GameTexts>, now: () => number) {
    this.#host = host;
    this.#now = now;
  }

  /** If the attributes ask for another game than before, drops this one, and gives the way to that. */
  follow(): (() => Session<G>) | undefined {
    const choices = this.#choices;
    const key = `${this.#prefix}game:${JSON.stringify(choices)}`;
    if (key === this.#key) return undefined;
    this.leave();
    this.#key = key;
    this.#slot = this.#host.storageKey ? new SaveSlot(key) : undefined;
    this.session = undefined;
    return () =>
      attempt(() => this.restore(this.given ?? this.#slot?.load())) ?? this.deal(choices.seed);
  }

  restore(record: unknown): Session<G> {
    const session = Session.restore(this.#host.kind, record, this.#now);
    session.paused = (record as { paused?: unknown }).paused === true;
    return session;
  }

  deal(seed?: unknown): Session<G> {
    const choices = this.#choices;
    return new Session(this.#host.kind, this.#host.createGame({ ...choices, seed }), {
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

  /** Saved games are found by this as JSON, so its names and their order must stay. */
  get #choices(): Choices {
    const { seed, rules, timeLimit } = this.#host;
    return {
      ...this.#host.choices(),
      seed: toNumber(seed),
      rules: toWord(rules),
      timeLimit: toNumber(timeLimit),
    };
  }

  get #prefix(): string {
    return `tilegames:${encodeURIComponent(this.#host.storageKey ?? '')}:${this.#host.kind.name}:`;
  }
}
