import {
  TileGamesError,
  type Game,
  type MoveResult,
  type Session,
  type Status,
} from '@tilegames/engine';
import type { ReactiveElement } from 'lit';
import { Dealer, type Attributes, type GameMaker } from './storage/dealer.ts';
import type { Detail, GameEventMap } from './events.ts';
import type { Notice } from './drawing/notice.ts';
import { keepResult, outcomeOf, pointsOf } from './outcome.ts';
import { PageClock } from './page-clock.ts';
import type { States } from './drawing/states.ts';
import type { Translate } from './texts.ts';
import type { TileGrid } from './drawing/tile-grid.ts';

/** What a game needs of the element that it is played in. */
interface Host<G extends Game> extends ReactiveElement, Attributes {
  readonly player: string | undefined;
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
  /** The board on show, whenever there is a game. */
  grid: TileGrid | undefined;
  /** The moment of a finished game that a review is showing. */
  playback: Session<G> | undefined;
  /** The status that has been shown. The session's changes by itself when its time runs out. */
  status: Status = 'playing';
  /** Counts the moves, undos and games, to tell whether any came during a wait. */
  changes = 0;
  readonly #host: Host<G>;
  readonly #maker: GameMaker<G>;
  readonly #clock: PageClock;
  /** What the page has yet to be told, at the next update, when it can be listening. */
  #error: TileGamesError | undefined;
  #wasReplaced = false;

  constructor(host: Host<G>, maker: GameMaker<G>) {
    this.#host = host;
    this.#maker = maker;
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

  /** Shows a session, and says whether it could. If not, it shows why, and keeps the one before. */
  open(create: () => Session<G>): boolean {
    try {
      const session = create();
      const grid = this.#host.createGrid(session.game);
      if (grid.cells.length === this.grid?.cells.length) grid.moveCursor(this.grid.cursor);
      this.grid = grid;
      this.dealer.adopt(session);
      this.status = session.status;
      this.#error = undefined;
      this.#wasReplaced = this.#host.hasUpdated;
      this.changes++;
      this.show();
      this.#host.notice.say(pointsOf(session, this.#host.text));
      if (session.status !== 'playing') this.#conclude();
      return true;
    } catch (error) {
      if (!(error instanceof TileGamesError)) throw error;
      this.fail(error);
      return false;
    }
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

  fail(error: TileGamesError): void {
    this.#error = error;
    this.#host.notice.fail(error);
  }

  /** For after each update: tells the page what it has yet to hear, and waits for the timer's next tick. */
  updated(): void {
    const { session } = this.dealer;
    const error = this.#error;
    this.#error = undefined;
    this.#tellIfReplaced();
    if (error) this.emit('game-error', { code: error.code, message: error.message });

    if (!session?.started || session.paused || this.status !== 'playing') return;
    // A time limit is whole seconds, so it falls on a tick too.
    this.#clock.after(1000 - (session.ms % 1000), () => {
      this.dealer.catchUp();
      const end = this.dealer.session?.timedOut && this.#settle(this.dealer.session);
      this.#host.requestUpdate();
      if (end) this.emit('game-end', end);
    });
  }

  emit<Type extends keyof GameEventMap>(type: Type, detail?: Detail<Type>): void {
    this.#host.dispatchEvent(
      new CustomEvent(type, {
        bubbles: true,
        composed: true,
        detail: { ...detail, game: this.#maker.kind.name },
      }),
    );
  }

  #tellIfReplaced(): void {
    if (!this.#wasReplaced) return;
    this.#wasReplaced = false;
    this.emit('game-reset', { restart: false });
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
    return { ...result, ...this.#maker.figures(session) };
  }

  #conclude(): void {
    this.#host.advise((advisor, hasMoved) => hasMoved || advisor.conclude(), false);
  }
}
