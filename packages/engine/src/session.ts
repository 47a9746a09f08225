import { checkChoice, checkInteger } from './check.ts';
import { TileGamesError } from './error.ts';
import { refused, type Game, type GameName, type MoveResult, type Status } from './game.ts';
import { checkRecordShape, type Assist, type GameRecord } from './record.ts';
import { pointsFor, SCORE_VERSION, type Score } from './scores.ts';

type MoveOf<G extends Game> = G['moves'][number];
type RefusalOf<G extends Game> = Extract<ReturnType<G['play']>, { ok: false }>['reason'];

/** What a session needs to know about a game besides how to play it: `MINES` or `FIFTEEN`. */
export interface GameKind<G extends Game> {
  readonly name: GameName;
  /** The name of the score table that this game belongs in. */
  level(game: G): string;
  /** How hard the board is, for the score. */
  effort(game: G): number;
  /** Whether the game starts from a given position, which counts as a chosen board. */
  isGiven?(game: G): boolean;
  /** The same board from its start, which may be after a first move. */
  restart(game: G): G;
  /** It gives a `version` only if the first one cannot hold this game. */
  describe(game: G): Pick<GameRecord, 'setup' | 'layout'> & { readonly version?: number };
  /** The unplayed game that `describe` described. The record is not to be trusted. */
  create(record: GameRecord): G;
  readMove(move: unknown): MoveOf<G>;
}

export interface SessionOptions {
  /** The time in milliseconds, from any origin. */
  readonly now: () => number;
  /** The seconds on the clock at which the game is lost, up to a day. */
  readonly timeLimit?: number | undefined;
  readonly assists?: readonly Assist[];
}

/** A stopwatch over a source of time that is passed in. */
class Clock {
  readonly #now: () => number;
  #banked = 0;
  /** When the clock was last started, if it is running. */
  #since: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Whole milliseconds. If the source of time is set back, no banked time is lost. */
  get ms(): number {
    const running = this.#since === undefined ? 0 : Math.max(0, this.#now() - this.#since);
    return Math.round(this.#banked + running);
  }

  /** Starts or stops the clock, going on from `ms`. */
  set(running: boolean, ms = this.ms): void {
    this.#banked = ms;
    this.#since = running ? this.#now() : undefined;
  }
}

/** A game as someone plays it: with a clock, a pause, a time limit, a score and a record. */
export class Session<G extends Game> {
  readonly kind: GameKind<G>;
  readonly timeLimit: number | undefined;
  readonly #clock: Clock;
  readonly #assists: Set<Assist>;
  #game: G;
  /** The clock at each of the game's moves. */
  #times: number[] = [];
  #started = false;
  #paused = false;

  /** `game` has no moves yet, and from here on is played only through the session. */
  constructor(kind: GameKind<G>, game: G, { now, timeLimit, assists }: SessionOptions) {
    this.kind = kind;
    this.timeLimit =
      timeLimit === undefined ? timeLimit : checkInteger('time limit', timeLimit, 1, 86400);
    this.#game = game;
    this.#clock = new Clock(now);
    this.#assists = new Set(assists);
    if (kind.isGiven?.(game)) this.assist('seed');
  }

  /** Replays a record, and goes on with its clock. Throws if it is not a possible game of `kind`. */
  static restore<G extends Game>(kind: GameKind<G>, value: unknown, now: () => number): Session<G> {
    const record = checkRecordShape(value);
    checkChoice('game', record.game, [kind.name], 'invalid-record');
    const session = new Session(kind, kind.create(record), { ...record, now });
    for (const [ms, move] of record.moves) {
      const result = session.#game.play(kind.readMove(move));
      const count = session.#times.push(ms);
      if (!result.ok) {
        throw new TileGamesError(
          'invalid-record',
          `move ${count} is not allowed: ${result.reason}`,
        );
      }
    }
    session.#started = record.ms > 0 || record.moves.length > 0;
    session.#syncClock(record.ms);
    return session;
  }

  get game(): G {
    return this.#game;
  }

  /** The game's status, except that running out of time is a loss. */
  get status(): Status {
    return this.timedOut ? 'lost' : this.#game.status;
  }

  get timedOut(): boolean {
    return this.#game.status === 'playing' && this.ms / 1000 === this.timeLimit;
  }

  /** Whether the first move has been made, which starts the clock. */
  get started(): boolean {
    return this.#started;
  }

  get ms(): number {
    return Math.min(this.#clock.ms, 1000 * (this.timeLimit ?? Infinity));
  }

  /** The seconds that a timer shows: those left if there is a limit, or else those gone. */
  get seconds(): number {
    const gone = Math.floor(this.ms / 1000);
    return this.timeLimit ? this.timeLimit - gone : gone;
  }

  /** While paused, the clock stands and moves are refused. A finished game is never paused. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused && this.status === 'playing';
    this.#syncClock();
  }

  get assists(): Assist[] {
    return [...this.#assists];
  }

  /** Notes help that the session cannot see for itself, such as a hint. */
  assist(assist: Assist): void {
    this.#assists.add(assist);
  }

  play(move: MoveOf<G>): MoveResult<RefusalOf<G> | 'paused' | 'game-over'> {
    const ms = this.ms;
    const result = this.#unlessHalted(() => this.#game.play(move));
    if (result.ok) {
      this.#started = true;
      this.#times.push(ms);
      this.#syncClock();
    }
    return result;
  }

  /** Takes back a move, but not the time that it took. */
  undo(): MoveResult<'nothing-to-undo' | 'paused' | 'game-over'> {
    const result = this.#unlessHalted(() => this.#game.undo());
    if (result.ok) {
      this.assist('undo');
      this.#times.pop();
      this.#syncClock();
    }
    return result;
  }

  /** Starts the same board again, with the clock at zero. */
  restart(): void {
    if (this.#started) this.assist('restart');
    this.#game = this.kind.restart(this.#game);
    this.#times = this.#game.moves.map(() => 0);
    this.#started = this.#paused = false;
    this.#syncClock(0);
  }

  record(): GameRecord {
    return {
      version: 1,
      game: this.kind.name,
      ...this.kind.describe(this.#game),
      moves: this.#game.moves.map((move, n) => [this.#times[n]!, move]),
      ms: this.ms,
      timeLimit: this.timeLimit,
      assists: this.assists,
    };
  }

  /** The score as things stand. Anything but a win has no points. */
  score(name: string, date: Date): Score {
    const won = this.status === 'won';
    return {
      version: SCORE_VERSION,
      game: this.kind.name,
      level: this.kind.level(this.#game),
      name,
      won,
      ranked: won && this.#assists.size === 0,
      ms: this.ms,
      score: won ? pointsFor(this.kind.effort(this.#game), this.ms) : 0,
      date: date.toISOString(),
    };
  }

  #unlessHalted<Reason extends string>(
    act: () => MoveResult<Reason>,
  ): MoveResult<Reason | 'paused' | 'game-over'> {
    if (this.#paused) return refused('paused');
    return this.timedOut ? refused('game-over') : act();
  }

  #syncClock(ms?: number): void {
    this.#clock.set(this.#started && !this.#paused && this.#game.status === 'playing', ms);
  }
}
