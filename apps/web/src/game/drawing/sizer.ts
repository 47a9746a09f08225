import type { ReactiveController, ReactiveElement } from 'lit';
import type { TileGrid } from './tile-grid.ts';

/** The least room for the notes, in ems: under the buttons, or in a column beside the board. */
const NOTES_HEIGHT = 6;
const SIDE_WIDTH = 16.5;
/** With less than this height, in ems, the review is drawn in fewer lines. */
const ROOMY_NOTES = 16;

/** The width of an element's borders and padding, on both sides. They are taken to be alike all round. */
function rimOf(element: Element): number {
  const { borderTopWidth, paddingTop } = getComputedStyle(element);
  return 2 * (parseFloat(borderTopWidth) + parseFloat(paddingTop));
}

/**
 * Tells the styles the tiles' real width, if it is well below what the digits were sized for. That
 * restyles every tile, so it is not done for a width at which the digits still fit.
 */
function shrinkDigits({ element, cells }: TileGrid): void {
  const style = getComputedStyle(element);
  const asked = parseFloat(style.fontSize) / Number(style.getPropertyValue('--_digit'));
  const shown = cells[0]!.offsetWidth;
  element.style.setProperty('--_shown', shown < 0.74 * asked ? `${shown}px` : null);
}

/**
 * Sizes what CSS alone cannot: the digits of tiles that have shrunk and, under `fit`, the tiles. Those
 * go by the box and the board alone, and never by what the notes hold, so no hint or ending moves a tile.
 */
export class Sizer implements ReactiveController {
  readonly #host: ReactiveElement & { readonly fit: boolean };
  readonly #grid: () => TileGrid | undefined;
  #watched: TileGrid | undefined;
  #unwatch: (() => void) | undefined;

  constructor(host: ReactiveElement & { readonly fit: boolean }, grid: () => TileGrid | undefined) {
    this.#host = host;
    this.#grid = grid;
    host.addController(this);
  }

  hostUpdated(): void {
    const grid = this.#grid();
    if (grid !== this.#watched) this.#watch(this.#host.isConnected ? grid : undefined);
    this.#fit();
  }

  hostDisconnected(): void {
    this.#watch(undefined);
  }

  #watch(grid: TileGrid | undefined): void {
    this.#unwatch?.();
    this.#watched = grid;
    const view = this.#host.ownerDocument.defaultView;
    if (!grid || !view) return;
    // To resize what is observed from inside its observer is an error, so fitting waits a frame.
    const refit = (): void => void view.requestAnimationFrame(() => this.#fit());
    const observer = new view.ResizeObserver(() => {
      shrinkDigits(grid);
      refit();
    });
    for (const element of [grid.element, this.#find('#box'), this.#find('[part=frame]')])
      observer.observe(element);
    view.addEventListener('resize', refit);
    this.#unwatch = () => {
      observer.disconnect();
      view.removeEventListener('resize', refit);
    };
  }

  #fit(): void {
    const grid = this.#watched;
    if (!grid?.element.isConnected) return;
    if (!this.#host.fit) {
      grid.turned = false;
      return;
    }
    const box = this.#find('#box');
    const frame = this.#find('[part=frame]');
    // A box that the page gives no height offers the window's, and then keeps only what it needs.
    box.style.removeProperty('--_needed');
    this.#arrange(grid, frame, box.clientWidth, box.clientHeight);
    // The extra pixel makes up for the rounding of `offsetHeight`.
    box.style.setProperty('--_needed', `${frame.offsetHeight + 1}px`);
  }

  /** Puts the bar, the buttons and the notes around the board or beside it, whichever gives larger tiles. */
  #arrange(grid: TileGrid, frame: HTMLElement, boxWidth: number, boxHeight: number): void {
    const em = parseFloat(getComputedStyle(frame).fontSize);
    const width = boxWidth - rimOf(frame);
    const height = boxHeight - rimOf(frame);
    let underLines = height;
    for (const line of [this.#find('[part=bar]'), this.#find('[part=toolbar]')]) {
      const { marginTop, marginBottom } = getComputedStyle(line);
      underLines -= line.offsetHeight + parseFloat(marginTop) + parseFloat(marginBottom);
    }

    const rim = rimOf(this.#find('[part=scroller]')) + rimOf(grid.element);
    const [cols, rows] = grid.turned ? grid.shape.reverse() : grid.shape;
    const overNotes = underLines - NOTES_HEIGHT * em;
    const sizeFor = (across: number, down: number): number =>
      Math.floor(Math.min((across - rim) / cols!, (down - rim) / rows!));
    const upright = sizeFor(width, overNotes);
    const stacked = Math.max(upright, grid.isWide ? sizeFor(overNotes, width) : 0);
    const size = Math.max(stacked, sizeFor(width - SIDE_WIDTH * em, height));
    const isBeside = size > stacked;

    grid.turned = !isBeside && stacked > upright;
    grid.element.style.setProperty('--_fitted', `${Math.max(size, 4)}px`);
    frame.style.setProperty('--_view', `${isBeside ? height : overNotes}px`);
    frame.classList.toggle('beside', isBeside);
    const notesHeight = underLines - (isBeside ? 0 : grid.element.offsetHeight);
    frame.classList.toggle('low', notesHeight < ROOMY_NOTES * em);
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector)!;
  }
}
