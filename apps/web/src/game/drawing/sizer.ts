import type { ReactiveController, ReactiveElement } from 'lit';
import type { TileGrid } from './tile-grid.ts';

/** The least room for the notes, in ems: under the buttons, or in a column beside the board. */
const NOTES_HEIGHT = 6;
const SIDE_WIDTH = 16.5;
/** With less than this height, in ems, the review is drawn in fewer lines. */
const ROOMY_NOTES = 12;

/** One way to arrange a frame, and the size of tile that it gives. */
interface Plan {
  readonly isBeside: boolean;
  readonly turned: boolean;
  readonly viewHeight: number;
  readonly size: number;
}

/** How much an element's borders, padding or margins come to, across and down. */
function edgesOf(element: Element, ...kinds: string[]): [across: number, down: number] {
  const style = getComputedStyle(element);
  const sum = (...sides: string[]): number =>
    kinds
      .flatMap((kind) => sides.map((side) => parseFloat(style.getPropertyValue(`${kind}-${side}`))))
      .reduce((a, b) => a + b);
  return [sum('left', 'right'), sum('top', 'bottom')];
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
    const box = this.#find('#box');
    const frame = this.#find('[part=frame]');
    if (!this.#host.fit) {
      grid.turned = false;
      frame.className = '';
      return;
    }
    // A box that the page gives no height offers the window's, and then keeps only what it needs.
    box.style.removeProperty('--_needed');
    this.#arrange(grid, frame, box.clientWidth, box.clientHeight);
    // The extra pixel makes up for the rounding of `offsetHeight`.
    box.style.setProperty('--_needed', `${frame.offsetHeight + 1}px`);
    // Keys have to be able to scroll it.
    const notes = this.#find('#notes');
    notes.tabIndex = notes.scrollHeight > notes.clientHeight ? 0 : -1;
  }

  /** Puts the bar, the buttons and the notes around the board or beside it, whichever gives larger tiles. */
  #arrange(grid: TileGrid, frame: HTMLElement, boxWidth: number, boxHeight: number): void {
    const em = parseFloat(getComputedStyle(frame).fontSize);
    const [frameAcross, frameDown] = edgesOf(frame, 'border', 'padding');
    const [width, height] = [boxWidth - frameAcross, boxHeight - frameDown];
    let underLines = height;
    for (const line of ['bar', 'toolbar'].map((part) => this.#find(`[part=${part}]`)))
      underLines -= line.offsetHeight + edgesOf(line, 'margin')[1];

    const [rim] = edgesOf(this.#find('[part=scroller]'), 'border', 'padding');
    const [inset] = edgesOf(grid.element, 'border', 'padding');
    const [across, down] = grid.turned ? grid.shape.reverse() : grid.shape;
    const plan = (isBeside: boolean, turned: boolean): Plan => {
      const [cols, rows] = turned ? [down!, across!] : [across!, down!];
      const viewWidth = width - (isBeside ? SIDE_WIDTH * em : 0);
      const viewHeight = isBeside ? height : underLines - NOTES_HEIGHT * em;
      const size = Math.min((viewWidth - rim - inset) / cols, (viewHeight - rim - inset) / rows);
      return { isBeside, turned, viewHeight, size: Math.floor(size) };
    };
    const { isBeside, turned, viewHeight, size } = [
      plan(false, false),
      plan(false, grid.isWide),
      plan(true, false),
    ].reduce((best, next) => (next.size > best.size ? next : best));

    grid.turned = turned;
    grid.element.style.setProperty('--_fitted', `${Math.max(size, 4)}px`);
    frame.style.setProperty('--_view', `${Math.max(viewHeight, 4 * em)}px`);
    frame.classList.toggle('beside', isBeside);
    const notesHeight = underLines - (isBeside ? 0 : grid.element.offsetHeight);
    frame.classList.toggle('low', notesHeight < ROOMY_NOTES * em);
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector)!;
  }
}
