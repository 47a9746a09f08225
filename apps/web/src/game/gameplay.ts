import {
  TileGamesError,
  type Game,
  type MoveResult,
  type Session,
  type Status,
} from '@tilegames/engine';
import type { ReactiveElement } from 'lit';
import { Dealer, type Attributes, type GameMaker } from './storage/dealer.ts';
import type { Detail, GameEventMap, Move, MoveSource } from './events.ts';
import type { Notice } from './drawing/notice.ts';
import { keepResult, outcomeOf, pointsOf } from './outcome.ts';
import { PageClock } from './page-clock.ts';
import type { Progress } from './progress.ts';
import type { States } from './drawing/states.ts';
import type { Translate } from './texts.ts';
import type { TileGrid } from './drawing/tile-grid.ts';

/** What a game needs of the element that it is played in. */
interface Host<G extends Game> extends ReactiveElement, Attributes {
  readonly player: string | undefined;
  readonly readonly: boolean;
  readonly outside: Progress | undefined;
  readonly notice: Notice;
  readonly states: States;
  readonly text: Translate;
  createGrid(game: G): TileGrid;
  paint(session: Session<G>, indices: Iterable<number>): void;
  advise(
    use: (advisor: { conclude(): unknown }, hasMoved: boolean) => unknown,
    asked: boolean,
  ): unknown;
}

/** The game in an element. Whatever changes it comes through here, to be shown and told to the page. */
export class Gameplay<G extends Game> {
  readonly dealer: Dealer<G>;
  readonly maker: GameMaker<G>;
  /** The board on show, whenever there is a game. */
  grid: TileGrid | undefined;
  /** The moment of a finished game that a review is showing. */
  playback: Session<G> | undefined;
  /** The status that has been shown. The session's changes by itself when its time runs out. */
  status: Status = 'playing';
  /** Counts the moves, undos and games, to tell whether any came during a wait. */
  changes = 0;
  readonly #host: Host<G>;
  readonly #clock: PageClock;
  /** What the page has yet to be told, at the next update, when it can be listening. */
  #error: Detail<'game-error'> | undefined;
  #movesOfTab: Move[] = [];
  #wasReplaced = false;

  constructor(host: Host<G>, maker: GameMaker<G>) {
    this.#host = host;
    this.maker = maker;
    this.#clock = new PageClock(host, (running) => {
      if (running && host.hasUpdated) this.dealer.catchUp();
      if (!running && this.dealer.session?.started) this.dealer.save();
      host.requestUpdate();
    });
    this.dealer = new Dealer(host, maker, this.#clock.now, this);
    host.addController(this.dealer);
  }

  /**
   * The game being played. If attributes have changed since the last update, it first opens the
   * game that they ask for, so that a script can set them and make a move at once.
   */
  session(): Session<G> | undefined {
    this.dealer.follow();
    return this.dealer.session;
  }

  /** The game as the board shows it, which in a review is not as it ended. */
  shown(): Session<G> | undefined {
    const session = this.session();
    return this.playback ?? session;
  }

  /** The game being played, or else the one that the page holds. */
  progress(): Progress | undefined {
    return this.session() ?? this.#host.outside;
  }

  /** Whether no click, touch or key may change the game. */
  get isReadonly(): boolean {
    return this.#host.readonly || this.#host.mode === 'film';
  }

  /** Whether a pause hides the board. That of a film does not. */
  get isCovered(): boolean {
    return !!this.progress()?.paused && this.#host.mode !== 'film';
  }

  /** Opens a game of the element's own, and says whether it could. If not, it keeps the one before. */
  open(create: () => Session<G>): boolean {
    if (this.#host.mode !== 'game') return false;
    try {
      this.present(create());
      return true;
    } catch (error) {
      if (!(error instanceof TileGamesError)) throw error;
      this.fail(error);
      return false;
    }
  }

  /** Puts a session on show, on a new grid. */
  present(session: Session<G>): void {
    this.replaceGrid(this.#host.createGrid(session.game));
    this.dealer.adopt(session);
    this.status = session.status;
    this.changes++;
    this.show();
    this.#host.notice.say(pointsOf(session, this.#host.text));
    if (session.status !== 'playing') this.#conclude();
  }

  /** For another game. */
  replaceGrid(grid: TileGrid): void {
    if (grid.cells.length === this.grid?.cells.length) grid.moveCursor(this.grid.cursor);
    this.grid = grid;
    this.#error = undefined;
    this.#wasReplaced = this.#host.hasUpdated;
  }

  close(): void {
    this.playback = this.#error = undefined;
    this.#host.states.set('reviewing', false);
    this.#host.notice.say('');
  }

  followTab(ahead: Session<G>): void {
    const [before, after] = [this.dealer.session!, ahead].map(({ game }) =>
      game.moves.map((move) => this.maker.describe(move)),
    ) as [Move[], Move[]];
    const differs = before.findIndex(
      (move, n) => JSON.stringify(move) !== JSON.stringify(after[n]),
    );
    const kept = differs < 0 ? before.length : differs;
    const undos = before.slice(kept).map((): Move => ({ action: 'undo' }));
    // A game whose clock stands at its start has been restarted, which is no move.
    if (ahead.started) this.#movesOfTab = [...this.#movesOfTab, ...undos, ...after.slice(kept)];
    this.present(ahead);
  }

  /** Opens a game that the player or a script has asked for, and tells the page at once. */
  reset(create: () => Session<G>, restart = false): void {
    const { notice, text } = this.#host;
    if (!this.open(create)) return;
    if (this.dealer.replaced) notice.say('', `${text('undo')}: ${text('takeBack')}`);
    this.dealer.saveChanges();
    // The game that was left takes room in storage, which the advisor keeps within its limit.
    if (this.dealer.replaced?.id) this.#conclude();
    this.#wasReplaced = false;
    this.emit('game-reset', { restart });
  }

  /** Asks the page about a move that the player wants to make, and says whether it may go ahead. */
  allows(move: Move): boolean {
    const progress = this.progress();
    const isOpen = progress?.status === 'playing' ? !progress.paused : move.action === 'undo';
    return isOpen && !this.isReadonly && this.emit('game-intent', move);
  }

  undo(source: MoveSource): boolean {
    const announce = (): string => this.#host.text('undone');
    if (this.dealer.catchUp()) return false;
    this.dealer.prepareUndo();
    return this.move((session) => session.undo(), { action: 'undo', source }, announce) === true;
  }

  /** Makes a move, shows it and tells the page. Gives `true`, or why it was not allowed. */
  move(
    act: (session: Session<G>) => MoveResult,
    detail: Detail<'game-move'>,
    announce: (changed: ArrayLike<number>) => string,
  ): true | string {
    // The player chose this move on a board that is out of date.
    if (this.dealer.catchUp()) return 'behind';
    const { session } = this.dealer;
    if (!session) return 'no-game';
    const isFirst = !session.started;
    const result = act(session);
    if (!result.ok) return result.reason;

    this.changes++;
    this.dealer.replaced = undefined;
    this.#host.paint(session, result.changed);
    this.#host.notice.say('', announce(result.changed));
    const end = this.#settle(session);
    this.#tellIfReplaced();
    if (isFirst) this.emit('game-start');
    const { grid } = this;
    this.emit('game-move', detail);
    // A listener may have taken the move back, which leaves the same grid in play.
    if (end && (this.status !== 'playing' || this.grid !== grid)) this.emit('game-end', end);
    return true;
  }

  setPaused(paused: boolean): void {
    this.dealer.catchUp();
    const { session } = this.dealer;
    if (session) session.paused = paused;
    this.#host.states.follow(session);
    this.dealer.save();
    this.#host.requestUpdate();
  }

  /** Shows every tile as it is now or, until the next call or game, as it is in `playback`. */
  show(playback?: Session<G>): void {
    const { session } = this.dealer;
    if (!session) return;
    this.playback = playback;
    this.#host.states.follow(session);
    this.#host.states.set('reviewing', !!playback);
    this.#host.paint(playback ?? session, this.grid!.cells.keys());
    this.#host.requestUpdate();
  }

  fail(error: Detail<'game-error'>): void {
    this.#error = error;
    this.#host.notice.fail(error);
  }

  /** For after each update: tells the page what it has yet to hear, and waits for the timer's next tick. */
  updated(): void {
    const error = this.#error;
    this.#error = undefined;
    this.#tellIfReplaced();
    if (error)
      this.emit('game-error', {
        code: error.code,
        message: error.message,
        ...(error.clues && { clues: error.clues }),
      });

    const progress = this.progress();
    if (!progress?.started || progress.paused || this.status !== 'playing') return;
    // A time limit is whole seconds, so it falls on a tick too.
    this.#clock.after(1000 - (progress.ms % 1000), () => {
      this.dealer.catchUp();
      const end = this.dealer.session?.timedOut && this.#settle(this.dealer.session);
      this.#host.requestUpdate();
      if (end) this.emit('game-end', end);
    });
  }

  /** Says whether no listener has stopped it. */
  emit<Type extends keyof GameEventMap>(type: Type, detail?: Detail<Type>): boolean {
    return this.#host.dispatchEvent(
      new CustomEvent(type, {
        bubbles: true,
        composed: true,
        cancelable: type === 'game-intent',
        detail: { ...detail, game: this.maker.kind.name },
      }),
    );
  }

  #tellIfReplaced(): void {
    if (!this.#wasReplaced) return;
    this.#wasReplaced = false;
    this.emit('game-reset', { restart: false });
    for (const move of this.#movesOfTab.splice(0))
      this.emit('game-move', { ...move, source: 'tab' });
  }

  /** Saves the game and shows a change of status. Gives the result, if the game has just ended. */
  #settle(session: Session<G>): Detail<'game-end'> | undefined {
    this.dealer.saveChanges();
    if (session.status === this.status) return undefined;
    this.status = session.status;
    this.show();
    if (session.status === 'playing') return undefined;

    const { notice, text, player, storageKey } = this.#host;
    const result = keepResult(session, player ?? '', this.dealer);
    const message = pointsOf(session, text);
    notice.say(message, `${outcomeOf(session, text)} ${message}`);
    this.#conclude();
    if (storageKey) queueMicrotask(() => this.emit('scores-change'));
    return { ...result, ...this.maker.figures(session) };
  }

  #conclude(): void {
    this.#host.advise((advisor, hasMoved) => hasMoved || advisor.conclude(), false);
  }
}
