import {
  Session,
  TileGamesError,
  type Game,
  type MoveResult,
  type Status,
} from '@tilegames/engine';
import { newGameId, now } from '../machine.ts';
import type { Keeper } from '../store/keeper.ts';
import { endingOf, type OwnEnding } from './ending.ts';

const WAY_BACK = 'Undo goes back to the game that you left.';

const REFUSALS: Readonly<Record<string, string>> = {
  paused: 'The game is paused.',
  'game-over': 'The game is over.',
  'nothing-to-undo': 'There is no move to undo.',
};

/** A running clock, such as `1:05`. */
function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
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
  #session: Session<G>;
  /** The unfinished game that a new one has replaced. It keeps its save until another takes its place. */
  #left: Session<G> | undefined;
  /** Nothing of a replay is kept. */
  readonly #keeper: Keeper | undefined;
  #status: Status;
  /** How this attempt has ended so far. Undoing an ending to reach it again is not another game. */
  #endings: Status[] = [];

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
  protected abstract ownEnding(): OwnEnding;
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

  /** Takes back a move or, with none left, the restart or the new game that came before them. */
  undo(): boolean {
    const result = this.#session.undo();
    if (result.ok || result.reason !== 'nothing-to-undo') return this.#settle(result);
    if (!this.#session.undoRestart()) {
      if (!this.#left) return this.#settle(result);
      this.#keeper?.drop(this.#session);
      this.#session = this.#left;
      this.#session.paused = false;
      this.#left = undefined;
    }
    this.#begin('Back in the game that you left.');
    this.#saveIfStarted();
    return true;
  }

  /** The old attempt stays saved until the new one's first move. */
  restart(): boolean {
    const losesMoves = this.#session.started && this.#session.status === 'playing';
    this.#saveIfStarted(true);
    this.#session.restart();
    this.#begin(`The same board, from the start.${losesMoves ? ` ${WAY_BACK}` : ''}`);
    return true;
  }

  newGame(): boolean {
    this.#saveIfStarted(true);
    const old = this.#session;
    if (old.revision > 0 && old.status === 'playing') {
      if (this.#left) this.#keeper?.drop(this.#left);
      this.#left = old;
      old.paused = true;
    }
    const isFresh = old.revision === 0 || old === this.#left;
    const options = { now, timeLimit: old.timeLimit, id: newGameId() };
    this.#session = new Session(old.kind, this.deal(), options);
    this.#begin(`A new board.${this.#left && isFresh ? ` ${WAY_BACK}` : ''}`);
    return true;
  }

  setPaused(paused: boolean): boolean {
    if (this.#session.status !== 'playing') return this.refuse('game-over');
    this.#session.paused = paused;
    this.message = '';
    this.#saveIfStarted();
    return true;
  }

  /** Takes up the game as another terminal has left it, if one has played on. Says whether one has. */
  catchUp(): boolean {
    const record = this.#keeper?.takeNewer(this.#session);
    if (!record) return false;
    try {
      this.#session = Session.open(this.#session.kind, record, now);
    } catch (error) {
      if (error instanceof TileGamesError) return false;
      throw error;
    }
    this.#begin('This game has gone on in another terminal. Here it is as it stands now.');
    if (this.#status === 'playing') return true;
    this.#endings.push(this.#status);
    this.#keeper?.drop(this.#session);
    this.result = endingOf(this.#session, this.ownEnding());
    this.message = `This game has ended in another terminal.\n${this.result}`;
    return true;
  }

  /** Ends the game if its time has run out since the last look, and says whether anything changed. */
  checkClock(): boolean {
    if (this.#status !== 'playing' || !this.#session.timedOut) return false;
    if (!this.catchUp()) return this.#settle({ ok: true, changed: [] });
    // The player is at the other terminal, and must not lose by this one's clock.
    this.#session.paused = true;
    return true;
  }

  /** Puts the game into words again, after something else has changed its board. */
  refresh(): void {
    this.#begin('');
    if (this.#status !== 'playing') this.message = endingOf(this.#session, this.ownEnding());
  }

  /** Saves the clock, and gives a parting line: whether there is a game to come back to. */
  close(): string {
    this.checkClock();
    this.#saveIfStarted(true);
    const games = [this.#session, this.#left ?? this.#session];
    const hasSave = games.some((game) => this.#keeper?.hasSave(game));
    const resume = `tilegames ${this.#session.kind.name} play --resume`;
    if (!games.some((game) => this.#keeper?.isBehind(game)))
      return hasSave ? `Saved. To go on: ${resume}` : '';
    return hasSave ? `Not saved. To go back to the last save: ${resume}` : 'Not saved.';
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
    this.#keeper?.save(session);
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
    this.#status = this.#session.status;
    this.#endings = [];
  }

  #saveIfStarted(isLeft = false): void {
    const { started, status } = this.#session;
    if (started && status === 'playing' && !this.catchUp())
      this.#keeper?.save(this.#session, isLeft);
  }

  #settle(result: MoveResult, explain = (reason: string): string => reason): boolean {
    if (!result.ok)
      return this.refuse(result.reason in REFUSALS ? result.reason : explain(result.reason));
    if (this.catchUp()) return true;
    this.changed();
    this.#status = this.#session.status;
    if (this.#status === 'playing') this.#keeper?.save(this.#session);
    else this.#finish();
    return true;
  }

  #finish(): void {
    const session = this.#session;
    const isNew = !this.#endings.includes(session.status);
    if (isNew) this.#endings.push(session.status);
    // The score is kept before the save is dropped, so that a kill between the two loses neither.
    const standing = isNew ? this.#keeper?.addScore(session) : undefined;
    if (standing?.isRepeat) this.#keeper?.drop(session);
    else this.#keeper?.save(session);
    this.message = this.result = endingOf(session, this.ownEnding(), standing);
  }
}
