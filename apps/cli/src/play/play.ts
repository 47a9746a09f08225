import { Session, type Assist, type Game, type MoveResult, type Status } from '@tilegames/engine';
import { now } from '../machine.ts';
import type { Keeper } from '../store/keeper.ts';

const ASSISTS: Readonly<Record<Assist, string>> = {
  seed: 'a chosen board',
  restart: 'a restart',
  undo: 'an undo',
  hint: 'a hint',
};

const REFUSALS: Readonly<Record<string, string>> = {
  paused: 'The game is paused.',
  'game-over': 'The game is over.',
  'nothing-to-undo': 'There is no move to undo.',
};

/** A running clock, such as `1:05`. */
function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A result, such as `65.3 s`. */
export function exactTime(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/**
 * A session as the terminal plays it: saved after every move, and put into words. The full screen
 * and the plain dialogue both drive one of these, and differ only in how they read and show it.
 */
export abstract class Play<G extends Game = Game> {
  /** What the last command has to say. */
  message = '';
  /** How the game last ended, with its figures. */
  result = '';
  /** Shows `message` at once, before something slow. */
  showNow: (() => void) | undefined;
  /** What to say when a move loses the game. */
  protected readonly lossHeadline: string = 'You lost.';
  #session: Session<G>;
  /** Nothing of a replay is kept. */
  readonly #keeper: Keeper | undefined;
  #status: Status;
  /** How this attempt has ended so far. Undoing an ending to reach it again is not another game. */
  readonly #endings = new Set<Status>();

  constructor(session: Session<G>, keeper?: Keeper) {
    this.#session = session;
    this.#keeper = keeper;
    this.#status = session.status;
    keeper?.begin(session);
  }

  /** The game's own figure for the status line, such as `Mines left: 3`. */
  abstract get counter(): string;
  /** Says what to do next. */
  abstract hint(): boolean;
  /** A move as the player would type it. */
  abstract typed(move: G['moves'][number]): string;
  /** Another board like the present one. */
  protected abstract deal(): G;
  /** The game's own figures for the end, such as its 3BV. */
  protected abstract figures(): string[];
  /** Why the game's own rules refused a move. */
  protected abstract explain(reason: string, move: G['moves'][number]): string;

  get session(): Session<G> {
    return this.#session;
  }

  get game(): G {
    return this.#session.game;
  }

  get timer(): string {
    const { seconds, timeLimit } = this.#session;
    return `${timeLimit ? 'Time left' : 'Time'}: ${clockTime(seconds)}`;
  }

  // Each command says whether it changed anything.

  move(move: G['moves'][number]): boolean {
    return this.#settle(this.attempt(move), (reason) => this.explain(reason, move));
  }

  undo(): boolean {
    return this.#settle(this.#session.undo());
  }

  restart(): boolean {
    this.#session.restart();
    this.#begin('The same board, from the start.');
    this.#keeper?.save(this.#session);
    return true;
  }

  newGame(): boolean {
    const { kind, timeLimit } = this.#session;
    this.#session = new Session(kind, this.deal(), { now, timeLimit });
    // The old game stays saved until the new one's first move.
    this.#begin('A new board.');
    return true;
  }

  setPaused(paused: boolean): boolean {
    if (this.#session.status !== 'playing') return this.refuse('game-over');
    this.#session.paused = paused;
    this.message = '';
    this.#saveIfStarted();
    return true;
  }

  /** Ends the game if its time has run out since the last look, and says whether it did. */
  checkClock(): boolean {
    return (
      this.#status === 'playing' &&
      this.#session.timedOut &&
      this.#settle({ ok: true, changed: [] })
    );
  }

  /** Saves the clock, and gives a parting line if there is a game to come back to. */
  close(): string {
    this.checkClock();
    this.#saveIfStarted();
    return this.#keeper?.isSaved
      ? `Saved. To go on: tilegames ${this.#session.kind.name} play --resume`
      : '';
  }

  protected attempt(move: G['moves'][number]): MoveResult {
    return this.#session.play(move);
  }

  /** Notes a hint against the game, for good, if this is a time for one. */
  protected takeHint(): boolean {
    const session = this.#session;
    if (session.paused || session.status !== 'playing')
      return this.refuse(session.paused ? 'paused' : 'game-over');
    if (session.assists.includes('hint')) return true;
    session.assist('hint');
    this.#saveIfStarted();
    return true;
  }

  protected refuse(reason: string): false {
    this.message = REFUSALS[reason] ?? reason;
    return false;
  }

  /** Called whenever the tiles have changed. */
  protected changed(): void {
    this.message = '';
  }

  #begin(message: string): void {
    this.changed();
    this.message = message;
    this.#status = 'playing';
    this.#endings.clear();
  }

  #saveIfStarted(): void {
    if (this.#session.started) this.#keeper?.save(this.#session);
  }

  #settle(result: MoveResult, explain = (reason: string): string => reason): boolean {
    if (!result.ok)
      return this.refuse(result.reason in REFUSALS ? result.reason : explain(result.reason));
    this.changed();
    this.#status = this.#session.status;
    // The score is kept before the save is dropped, so that a kill between the two loses neither.
    if (this.#status !== 'playing') this.message = this.result = this.#finish();
    this.#keeper?.save(this.#session);
    return true;
  }

  #finish(): string {
    const session = this.#session;
    const { won, ms, score } = session.score('', new Date());
    const rank = this.#endings.has(session.status) ? undefined : this.#keeper?.addScore(session);
    this.#endings.add(session.status);

    const headline = won ? 'You won!' : session.timedOut ? 'Time is up.' : this.lossHeadline;
    const figures = [`Time ${exactTime(ms)}`, `score ${score}`, ...this.figures()].join(', ');
    const reasons = won ? session.assists.map((assist) => ASSISTS[assist]) : ['a loss'];
    const standing = rank
      ? `Rank ${rank.place} of ${rank.of}.`
      : reasons.length > 0
        ? `Not ranked: ${reasons.join(', ')}.`
        : '';
    return `${headline} ${figures}. ${standing}`.trim();
  }
}
