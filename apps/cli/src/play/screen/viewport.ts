import type { BoardView, Place } from './board-view.ts';
import type { Size } from './screen.ts';
import { styled } from './style.ts';

/** Room on each side for a row label, and for the arrows that say there is more. */
const LEFT = 4;
const RIGHT = 2;

/** The part of a board that fits the screen. It scrolls as little as it can to follow the focus. */
export class Viewport {
  readonly #view: BoardView;
  #first: Place = { row: 0, col: 0 };
  /** Where the tiles were last drawn. */
  #drawn = { x: 0, y: 0, rows: 0, cols: 0, tile: { width: 1, height: 1 } };

  constructor(view: BoardView) {
    this.#view = view;
  }

  /** The board in at most `height` lines, the first of which is line `top` of the screen. */
  draw({ width, height }: Size, top: number): string[] {
    const view = this.#view;
    const room = { width: width - LEFT - RIGHT, height: height - 1 };
    const fits = (size: Size): boolean =>
      size.width * view.cols <= room.width && size.height * view.rows <= room.height;
    const tile = view.tileSizes.find(fits) ?? view.tileSizes.at(-1)!;
    const rows = Math.max(1, Math.min(view.rows, Math.floor(room.height / tile.height)));
    const cols = Math.max(1, Math.min(view.cols, Math.floor(room.width / tile.width)));
    const first = (this.#first = {
      row: follow(this.#first.row, view.focus.row, rows, view.rows),
      col: follow(this.#first.col, view.focus.col, cols, view.cols),
    });
    const x = Math.max(LEFT, (width - cols * tile.width) >> 1);
    this.#drawn = { x, y: top + 1, rows, cols, tile };

    const shownCols = Array.from({ length: cols }, (_, n) => first.col + n);
    const margin = (text: string): string => styled(`${text} `.padStart(x), { dim: true });
    const more = (arrow: string, isMore: boolean): string => (isMore ? arrow : '');
    const header = shownCols.map((col) => this.#colLabel(col, tile.width)).join('');
    const lines = [
      margin(more('←', first.col > 0)) +
        styled(header, { dim: true }) +
        more(' →', first.col + cols < view.cols),
    ];
    for (let row = first.row; row < first.row + rows; row++) {
      const tiles = shownCols.map((col) => view.drawTile({ row, col }, tile));
      const arrow =
        more(' ↑', row === first.row && row > 0) ||
        more(' ↓', row === first.row + rows - 1 && row < view.rows - 1);
      for (let line = 0; line < tile.height; line++) {
        lines.push(
          margin(String(view.labels?.row(row) ?? '')) +
            tiles.map((each) => each[line]).join('') +
            arrow,
        );
      }
    }
    return lines;
  }

  /** The tile at a position on the screen. */
  placeAt(x: number, y: number): Place | undefined {
    const drawn = this.#drawn;
    const row = Math.floor((y - drawn.y) / drawn.tile.height);
    const col = Math.floor((x - drawn.x) / drawn.tile.width);
    if (row < 0 || row >= drawn.rows || col < 0 || col >= drawn.cols) return undefined;
    return { row: this.#first.row + row, col: this.#first.col + col };
  }

  /** Where two digits would run together, only every second column is labelled. */
  #colLabel(col: number, width: number): string {
    const label = this.#view.labels?.col(col);
    const isShown = label !== undefined && (width > 2 || label < 9 || label % 2 === 0);
    return (isShown ? String(label % 100).padStart(2) : '').padEnd(width);
  }
}

/**
 * The first of `shown` lines out of `total`, moved from `first` just enough to show `focus`
 * and its neighbours.
 */
function follow(first: number, focus: number, shown: number, total: number): number {
  const around = shown > 2 ? 1 : 0;
  return Math.max(
    0,
    Math.min(Math.max(first, focus + around - shown + 1), focus - around, total - shown),
  );
}
