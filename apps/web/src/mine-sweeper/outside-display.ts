import {
  checkView,
  Labels,
  levelOf,
  SeenBoard,
  type Minesweeper,
  type MinesMove,
  type MinesView,
} from '@tilegames/engine/mines';
import type { ReactiveElement } from 'lit';
import { toNumber, toText, toWord } from '../game/attributes.ts';
import type { Notice } from '../game/drawing/notice.ts';
import type { States } from '../game/drawing/states.ts';
import type { TileGrid } from '../game/drawing/tile-grid.ts';
import type { Gameplay } from '../game/gameplay.ts';
import { outcomeOf } from '../game/outcome.ts';
import type { Translate } from '../game/texts.ts';
import { OutsideGame } from './outside-game.ts';
import { paintTile, showChange } from './tiles.ts';

interface Host extends ReactiveElement, Readonly<Record<'position' | 'mines' | 'rules', unknown>> {
  readonly gameplay: Gameplay<Minesweeper>;
  readonly notice: Notice;
  readonly states: States;
  readonly text: Translate;
  createGrid(board: SeenBoard): TileGrid;
  advise(use: (advisor: { checkPosition(): unknown }) => unknown, asked: boolean): unknown;
}

const shapeOf = ({ setup: { rows, cols, rules } }: SeenBoard): string => [rows, cols, rules].join();

/**
 * Shows the `position` or the `view` of an element. It learns what has happened by comparing each
 * with the one before, and redraws, announces and tells the page only that.
 */
export class OutsideDisplay {
  /** The last good view. It overrides a position. */
  view: MinesView | undefined;
  readonly #host: Host;
  #game: OutsideGame | undefined;
  #grid: TileGrid | undefined;
  /** What the game on show was made from. */
  #source: unknown;

  constructor(host: Host) {
    this.#host = host;
  }

  get isOn(): boolean {
    return !!(this.view ?? toText(this.#host.position));
  }

  /** The game on show. If the attributes or the view have changed, it first shows the new one. */
  game(): OutsideGame | undefined {
    const { view, isOn } = this;
    const { gameplay, position, mines, rules } = this.#host;
    gameplay.dealer.follow();
    const source = view ?? JSON.stringify([position, mines, rules]);
    if (!isOn) this.#game = this.#source = undefined;
    if (!isOn || (source === this.#source && this.#grid === gameplay.grid)) return this.#game;

    const before = this.#grid === gameplay.grid ? this.#game : undefined;
    this.#source = source;
    this.#grid = gameplay.grid;
    this.#game = undefined;
    gameplay.reportErrors(() => {
      const options = { mineCount: toNumber(mines), rules: toWord(rules) };
      const board = view ? SeenBoard.of(view) : SeenBoard.parse(position as string, options);
      this.#show(board, before);
    });
    return this.#game;
  }

  /** Throws a `TileGamesError` if it is malformed, and keeps the one before. */
  setView(view: unknown): void {
    this.view = view === undefined || view === null ? undefined : checkView(view);
  }

  /** Says whether the move was made. A position takes flags and question marks, and a view nothing. */
  play(move: MinesMove): boolean {
    const before = this.view ? undefined : this.game();
    const board = before?.board.after(move);
    if (board) this.#show(board, before);
    return !!board;
  }

  /** Paints these tiles, or else all. */
  paint(indices?: Iterable<number>): void {
    const board = this.#game?.board;
    if (!board) return;
    const labels = new Labels(board.setup);
    for (const index of indices ?? board.tiles.keys())
      paintTile(this.#grid!, index, board.tile(index), labels, this.#host.text);
  }

  #show(next: SeenBoard, shown: OutsideGame | undefined): void {
    const host = this.#host;
    const { gameplay } = host;
    const before = shown && shapeOf(shown.board) === shapeOf(next) ? shown : undefined;
    const changed = [...next.tiles.keys()].filter((at) => next.tile(at) !== before?.board.tile(at));
    // A hint lasts as long as its board, so a view with only a later clock keeps the board.
    const isSame = changed.length === 0 && Object.is(next.minesLeft, before?.board.minesLeft);
    const game = (this.#game = new OutsideGame(isSame ? before!.board : next, this.view));
    if (!before) gameplay.replaceGrid((this.#grid = host.createGrid(next)));
    if (!isSame) gameplay.changes++;
    gameplay.status = game.status;
    this.paint(changed);
    host.states.follow(game);
    host.requestUpdate();
    if (!isSame || host.notice.error || game.status !== before?.status)
      host.notice.say('', before ? this.#announce(game, changed) : '');
    if (!this.view) host.advise((advisor) => advisor.checkPosition(), false);
    else if (before?.view) this.#tellPage(before, game);
  }

  #announce(game: OutsideGame, changed: number[]): string {
    const { text } = this.#host;
    const revealed = changed.filter((index) => typeof game.board.tile(index) === 'number');
    const news = revealed.length > 0 ? revealed : changed.slice(-1);
    return outcomeOf(game, text) || showChange(this.#grid!, news, text);
  }

  #tellPage(before: OutsideGame, { status, started, ms, board }: OutsideGame): void {
    const { gameplay } = this.#host;
    const wasOver = before.status !== 'playing';
    if (before.started && !started) gameplay.emit('game-reset', { restart: false });
    if (started && !before.started) gameplay.emit('game-start');
    if (status === 'playing' || wasOver) return;
    // Points and ranks are for whoever holds the game to give.
    const result = { won: status === 'won', level: levelOf(board.setup), ms };
    gameplay.emit('game-end', { ...result, score: 0, ranked: false, unranked: [] });
  }
}
