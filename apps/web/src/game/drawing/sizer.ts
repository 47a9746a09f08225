import type { ReactiveController, ReactiveElement } from 'lit';
import type { TileGrid } from './tile-grid.ts';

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

/** Sizes what CSS alone cannot: the digits of tiles that have shrunk and, under `fit`, the tiles. */
export class Sizer implements ReactiveController {
  readonly #host: ReactiveElement & { readonly fit: boolean };
  readonly #grid: () => TileGrid | undefined;
  #watched: TileGrid | undefined;
  #unwatch: (() => void) | undefined;
  /** The box at the last fitting, and the tallest message that it has had to hold. */
  #box = '';
  #messageRoom = 0;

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
    this.#messageRoom = 0;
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
    const scroller = this.#find('[part=scroller]');
    const notes = this.#find('#notes');
    const board = grid.element;

    // A box that the page gives no height offers the window's, and then keeps only what it needs.
    box.style.removeProperty('--_needed');
    scroller.style.overflow = 'hidden';
    const { clientWidth: width, clientHeight: height } = box;
    if (this.#box !== `${width} ${height}`) this.#messageRoom = 0;
    this.#box = `${width} ${height}`;

    // Smaller tiles make a narrower frame, in which the buttons and the message may wrap again.
    for (let pass = 0; pass < 2; pass++) {
      const tile = grid.cells[0]!.offsetWidth;
      const message = notes.matches('.aside') ? 0 : notes.offsetHeight;
      const [across, down] = grid.shape;
      const roomAcross =
        width - (frame.offsetWidth - scroller.clientWidth) - (board.offsetWidth - across * tile);
      const roomDown =
        height -
        (frame.offsetHeight - scroller.clientHeight - message) -
        (board.offsetHeight - down * tile);
      const sizeFor = (cols: number, rows: number, taken = 0): number =>
        Math.min(roomAcross / cols, (roomDown - taken) / rows);

      const [long, short] = [Math.max(across, down), Math.min(across, down)];
      grid.turned = grid.isWide && sizeFor(short, long) > sizeFor(long, short);
      // The room for a message is kept after it has gone, so that the tiles do not jump at each hint.
      this.#messageRoom = Math.max(this.#messageRoom, message);
      const size = Math.floor(sizeFor(...grid.shape, this.#messageRoom));
      board.style.setProperty('--_fitted', `${Math.max(size, 4)}px`);
    }
    scroller.style.overflow = '';
    // The extra pixel makes up for the rounding of `offsetHeight`.
    box.style.setProperty('--_needed', `${frame.offsetHeight + 1}px`);
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector)!;
  }
}
