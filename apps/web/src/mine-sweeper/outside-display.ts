import { TileGamesError } from '@tilegames/engine';
import {
  checkView,
  levelOf,
  SeenBoard,
  type Minesweeper,
  type MinesMove,
  type MinesView,
} from '@tilegames/engine/mines';
import type { Advised } from '../game/advice/advisor-host.ts';
import { toNumber, toWord } from '../game/attributes.ts';
import type { States } from '../game/drawing/states.ts';
import type { TileGrid } from '../game/drawing/tile-grid.ts';
import { outcomeOf } from '../game/outcome.ts';
import { OutsideGame } from './outside-game.ts';

/** An element, as the display of its `position` or `view` sees it. */
export interface OutsideHost extends Advised<Minesweeper> {
  readonly position: string | undefined;
  readonly mines: number | undefined;
  readonly rules: string | undefined;
  /** The values that `view` has been set to since they were last taken, oldest first. @internal */
  readonly newViews: unknown[];
  /** @internal */
  readonly states: States;
  /** @internal */
  createGrid(board: SeenBoard): TileGrid;
  /** @internal */
  paintBoard(board: SeenBoard, indices: Iterable<number>): void;
  /** @internal */
  showChange(changed: number[]): string;
}

const shapeOf = ({ setup: { rows, cols, rules } }: SeenBoard): string => [rows, cols, rules].join();

/**
 * Shows the `position` or the `view` of an element. It learns what has happened by comparing each
 * with the one before, and redraws, announces and tells the page only that.
 */
export class OutsideDisplay {
  /** The last good view. It overrides a position. */
  view: MinesView | undefined;
  readonly #host: OutsideHost;
  readonly #onPosition: () => void;
  #game: OutsideGame | undefined;
  #grid: TileGrid | undefined;
  /** The attributes of the position on show. */
  #attributes: string | undefined;

  /** `onPosition` hears of each change to a position. */
  constructor(host: OutsideHost, onPosition: () => void) {
    this.#host = host;
    this.#onPosition = onPosition;
  }

  /** The game on show. If the attributes or the view have changed, it first shows the new one. */
  game(): OutsideGame | undefined {
    const host = this.#host;
    host.gameplay.dealer.follow();
    if (host.mode !== 'outside') host.newViews.length = 0;
    // In between, the element may have shown a game of its own.
    if (host.mode !== 'outside' || this.#grid !== host.gameplay.grid) {
      this.#grid = host.gameplay.grid;
      this.#game = this.#attributes = this.view = undefined;
    }
    while (host.newViews.length > 0) this.#takeView(host.newViews.shift());
    if (host.mode === 'outside' && !this.view && host.position) this.#takePosition(host.position);
    return this.#game;
  }

  /** Says whether the move was made. A position takes flags and question marks, and a view nothing. */
  play(move: MinesMove): boolean {
    const game = this.game();
    const board = this.view ? undefined : game?.board.after(move);
    if (board) this.#show(board);
    return !!board;
  }

  #takeView(value: unknown): void {
    if (value === undefined) this.view = undefined;
    else
      this.#reportErrors(() => {
        this.view = checkView(value);
        this.#attributes = undefined;
        this.#show(SeenBoard.of(this.view));
      });
  }

  #takePosition(position: string): void {
    const options = { mineCount: toNumber(this.#host.mines), rules: toWord(this.#host.rules) };
    const attributes = JSON.stringify([position, options]);
    if (attributes === this.#attributes) return;
    this.#attributes = attributes;
    if (!this.#reportErrors(() => this.#show(SeenBoard.parse(position, options))))
      this.#game = undefined;
  }

  /** Says whether `act` went well. */
  #reportErrors(act: () => void): boolean {
    try {
      act();
      return true;
    } catch (error) {
      if (!(error instanceof TileGamesError)) throw error;
      this.#host.gameplay.fail(error);
      return false;
    }
  }

  #show(next: SeenBoard): void {
    const host = this.#host;
    const { gameplay, notice } = host;
    const before =
      this.#game && shapeOf(this.#game.board) === shapeOf(next) ? this.#game : undefined;
    const changed = [...next.tiles.keys()].filter((at) => next.tile(at) !== before?.board.tile(at));
    // A hint lasts as long as its board, so a view with only a later clock keeps the board.
    const isSame =
      !!before && changed.length === 0 && Object.is(next.minesLeft, before.board.minesLeft);
    const game = (this.#game = new OutsideGame(isSame ? before.board : next, this.view));
    if (!before) gameplay.replaceGrid((this.#grid = host.createGrid(next)));
    if (before && !isSame) gameplay.changes++;
    gameplay.status = game.status;
    host.paintBoard(next, changed);
    host.states.follow(game);
    host.requestUpdate();
    if (!isSame || notice.error || game.status !== before.status)
      notice.say('', before ? this.#announce(game, changed) : '');
    if (!this.view) this.#onPosition();
    else if (before?.view) this.#tellPage(before, game);
  }

  #announce(game: OutsideGame, changed: number[]): string {
    const revealed = changed.filter((index) => typeof game.board.tile(index) === 'number');
    return (
      outcomeOf(game, (key) => this.#host.text(key)) ||
      this.#host.showChange(revealed.length > 0 ? revealed : changed.slice(-1))
    );
  }

  #tellPage(before: OutsideGame, { status, started, ms, board }: OutsideGame): void {
    const { gameplay } = this.#host;
    if (before.started && !started) gameplay.emit('game-reset', { restart: false });
    if (started && !before.started) gameplay.emit('game-start');
    if (status === 'playing' || before.status !== 'playing') return;
    // Points and ranks are for whoever holds the game to give.
    const result = { won: status === 'won', level: levelOf(board.setup), ms };
    gameplay.emit('game-end', { ...result, score: 0, ranked: false, unranked: [] });
  }
}
