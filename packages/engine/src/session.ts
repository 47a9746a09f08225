import { checkChoice, checkInteger } from './check.ts';
import { Clock } from './clock.ts';
import { TileGamesError } from './error.ts';
import { refused, type Game, type MoveResult, type Status } from './game.ts';
import type { GameKind, MoveOf, Unranked } from './kind.ts';
import { checkId, checkRecordShape, type Assist, type GameRecord } from './record.ts';
import { pointsFor, SCORE_VERSION, type Score } from './scores.ts';

type RefusalOf<G extends Game> = Extract<ReturnType<G['play']>, { ok: false }>['reason'];

export interface SessionOptions {
  /** The time in milliseconds, from any origin. */
  readonly now: () => number;
  /** The seconds on the clock at which the game is lost, up to a day. */
  readonly timeLimit?: number | undefined;
  readonly assists?: readonly Assist[];
  /** Tells this game from every other, in records and scores: up to 64 letters, digits and `-`. */
  readonly id?: string | undefined;
}

/** The attempt that a restart has replaced. */
interface Attempt<G> {
  readonly game: G;
  readonly times: number[];
  readonly ms: number;
  /** Whether it is the restart alone that has put `restart` among the assists. */
  isUnaided: boolean;
}

/** A game as someone plays it: with a clock, a pause, a time limit, a score and a record. */
export class Session<G extends Game> {
  readonly kind: GameKind<G>;
  readonly timeLimit: number | undefined;
  readonly id: string | undefined;
  readonly #clock: Clock;
  readonly #assists: Set<Assist>;
  #game: G;
  /** The clock at each of the game's moves. */
  #times: number[] = [];
  /** The revision since which each of them has stood. */
  #since: number[] = [];
  #started = false;
  #paused = false;
  #revision = 0;
  #replaced: Attempt<G> | undefined;

  /** `game` has no moves yet, and from here on is played only through the session. */
  constructor(kind: GameKind<G>, game: G, { now, timeLimit, assists, id }: SessionOptions) {
    this.kind = kind;
    this.id = checkId(id);
    this.timeLimit =
      timeLimit === undefined ? timeLimit : checkInteger('time limit', timeLimit, 1, 86400);
    this.#game = game;
    this.#clock = new Clock(now);
    this.#assists = new Set(assists);
    if (kind.isGiven?.(game)) this.#assists.add('seed');
  }

  /** Replays a record, and goes on with its clock. Throws if it is not a possible game of `kind`. */
  static restore<G extends Game>(kind: GameKind<G>, value: unknown, now: () => number): Session<G> {
    const record = checkRecordShape(value);
    checkChoice('game', record.game, [kind.name], 'invalid-record');
    const session = new Session(kind, kind.create(record), { ...record, now });
    for (const [n, [, move]] of record.moves.entries()) {
      const result = session.#game.play(kind.readMove(move));
      if (!result.ok) {
        throw new TileGamesError(
          'invalid-record',
          `move ${n + 1} is not allowed: ${result.reason}`,
        );
      }
    }
    // A restart may make a first move for the player, which does not start the clock.
    session.#started =
      record.ms > 0 || (record.moves.length > 0 && !record.assists.includes('restart'));
    session.#syncClock(record.ms);
    session.#revision = Math.max(
      0,
      (record.revision ?? record.moves.length) - Number(session.timedOut),
    );
    session.#setTimes(record.moves.map(([ms]) => ms));
    return session;
  }

  /** Like `restore`, for a front end: it first refuses a board that is too large, or cannot be made. */
  static open<G extends Game>(kind: GameKind<G>, value: unknown, now: () => number): Session<G> {
    const record = checkRecordShape(value);
    if (record.game === kind.name) kind.checkPlayable?.(record);
    return Session.restore(kind, record, now);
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
    if (!this.#assists.has(assist)) this.#revision++;
    this.#assists.add(assist);
  }

  /** Every reason why this game is not ranked, or will not be if it is won. */
  get unranked(): Unranked[] {
    if (this.status === 'lost') return ['lost'];
    const isFree = this.status === 'won' && this.#game.moves.length === 0;
    const flaw = this.kind.flaw?.(this.#game) ?? (isFree ? 'no-moves' : undefined);
    return flaw ? [...this.#assists, flaw] : this.assists;
  }

  /** Goes up with each move, undo, restart and new assist. At 0, there is nothing to save. */
  get revision(): number {
    // Running out of time is a change too, though no method is called for it.
    return this.#revision + Number(this.timedOut);
  }

  /** Whether a stored record is this very game, as another tab or terminal has played on or ended it. */
  isBehind({ id, revision = 0 }: Pick<GameRecord, 'id' | 'revision'>): boolean {
    return id !== undefined && id === this.id && revision > this.revision;
  }

  /** How many of the first moves are as they were at an earlier revision, and so need no storing again. */
  unchangedSince(revision: number): number {
    return this.#since.findLastIndex((since) => since <= revision) + 1;
  }

  play(move: MoveOf<G>): MoveResult<RefusalOf<G> | 'paused' | 'game-over'> {
    const ms = this.ms;
    const result = this.#unlessHalted(() => this.#game.play(move));
    if (result.ok) {
      this.#started = true;
      this.#times.push(ms);
      this.#since.push(++this.#revision);
      if (this.#replaced) this.#replaced.isUnaided = false;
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
      this.#since.pop();
      this.#revision++;
      this.#syncClock();
    }
    return result;
  }

  /** Starts the same board again, with the clock at zero. */
  restart(): void {
    if (this.#started) {
      const isUnaided = !this.#assists.has('restart');
      const attempt = { game: this.#game, times: this.#times, ms: this.ms, isUnaided };
      this.#replaced = this.status === 'playing' ? attempt : undefined;
      this.#revision = this.revision + 1;
      this.#assists.add('restart');
    }
    this.#game = this.kind.restart(this.#game);
    this.#setTimes(this.#game.moves.map(() => 0));
    this.#started = this.#paused = false;
    this.#syncClock(0);
  }

  /**
   * Goes back to the unfinished attempt that the last restart replaced, and says whether there was
   * one. If no move has been made since, the restart is no assist.
   */
  undoRestart(): boolean {
    const attempt = this.#replaced;
    if (!attempt) return false;
    if (attempt.isUnaided) this.#assists.delete('restart');
    this.#revision = this.revision + 1;
    this.#replaced = undefined;
    this.#game = attempt.game;
    this.#setTimes(attempt.times);
    this.#started = true;
    this.#paused = false;
    this.#syncClock(attempt.ms);
    return true;
  }

  /** The game as plain data. To store a long one in pieces, ask for the moves from `start` up to `end`. */
  record(start = 0, end?: number): GameRecord {
    return {
      version: 1,
      game: this.kind.name,
      ...this.kind.describe(this.#game),
      moves: this.#game.moves.slice(start, end).map((move, n) => [this.#times[start + n]!, move]),
      ms: this.ms,
      timeLimit: this.timeLimit,
      assists: this.assists,
      ...(this.id && { id: this.id, revision: this.revision }),
    };
  }

  /** The score as things stand. Anything but a win has no points. */
  score(name: string, date: Date): Score {
    const won = this.status === 'won';
    const variant = this.kind.variant?.(this.#game);
    return {
      version: SCORE_VERSION,
      game: this.kind.name,
      level: this.kind.level(this.#game),
      name,
      won,
      ranked: won && this.unranked.length === 0,
      ms: this.ms,
      score: won ? pointsFor(this.kind.effort(this.#game), this.ms) : 0,
      date: date.toISOString(),
      ...(variant && { variant }),
      ...(this.id && { id: this.id }),
    };
  }

  #unlessHalted<Reason extends string>(
    act: () => MoveResult<Reason>,
  ): MoveResult<Reason | 'paused' | 'game-over'> {
    if (this.#paused) return refused('paused');
    return this.timedOut ? refused('game-over') : act();
  }

  /** For a game whose moves have all been replaced at this revision. */
  #setTimes(times: number[]): void {
    this.#times = times;
    this.#since = times.map(() => this.#revision);
  }

  #syncClock(ms?: number): void {
    this.#clock.set(this.#started && !this.#paused && this.#game.status === 'playing', ms);
  }
}
