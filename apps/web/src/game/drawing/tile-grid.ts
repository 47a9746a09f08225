import type { Labels } from '@tilegames/engine/mines';
import { render } from 'lit';

/** The most columns that fit a phone. A board with more scrolls anyway, so it keeps larger tiles. */
const PHONE_COLS = 17;

function create(parent: Element | undefined, role: string, part: string): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.setAttribute('part', part);
  parent?.append(element);
  return element;
}

/**
 * An ARIA grid with one tab stop. Its cells are made and changed by hand, not by a template, so
 * that a move on a board of 10,000 tiles costs only the tiles that it changed.
 */
export class TileGrid {
  readonly element = create(undefined, 'grid', 'board');
  /** By index, whichever way up they are drawn. */
  readonly cells: HTMLElement[] = [];
  readonly #rows: number;
  readonly #cols: number;
  /** Which way the row numbers run down the screen. */
  readonly #down: number;
  /** The lines that the labels add, each way. */
  readonly #margin: number;
  #cursor: number;

  /** With `labels`, the rows are drawn in their order, and numbered along the left and the bottom. */
  constructor(rows: number, cols: number, labels?: Labels) {
    this.#rows = rows;
    this.#cols = cols;
    this.#down = labels?.rowsRunUp ? -1 : 1;
    this.#margin = labels ? 1 : 0;
    this.element.classList.toggle('long', cols > PHONE_COLS);
    // Copying a row is quicker than making each of its cells.
    const pattern = create(undefined, 'row', 'row');
    if (labels) create(pattern, 'rowheader', 'label');
    for (let col = 0; col < cols; col++) {
      const cell = create(pattern, 'gridcell', 'tile');
      cell.setAttribute('data-col', `${col}`);
      cell.tabIndex = -1;
    }
    for (let row = 0; row < rows; row++) {
      const line = pattern.cloneNode(true) as HTMLElement;
      const cells = [...line.children] as HTMLElement[];
      if (labels) cells.shift()!.append(`${row + labels.first}`);
      for (const cell of cells) cell.setAttribute('data-row', `${row}`);
      this.cells.push(...cells);
      if (labels?.rowsRunUp) this.element.prepend(line);
      else this.element.append(line);
    }
    if (labels) {
      const footer = create(this.element, 'row', 'row');
      // The corner has to count as a cell, or each header would belong to the column before it.
      create(footer, 'gridcell', 'label');
      for (let col = 0; col < cols; col++)
        create(footer, 'columnheader', 'label').append(`${col + labels.first}`);
    }

    this.#cursor = (labels?.rowAt(0) ?? 0) * cols;
    this.cells[this.#cursor]!.tabIndex = 0;
    this.element.addEventListener('focusin', (event) => this.moveCursor(this.indexOf(event)));
  }

  get cursor(): number {
    return this.#cursor;
  }

  get isWide(): boolean {
    return this.#cols > this.#rows;
  }

  /** Whether each row is drawn as a column. Nothing else changes, but for the arrow keys. */
  get turned(): boolean {
    return this.element.classList.contains('turned');
  }

  set turned(turned: boolean) {
    this.element.classList.toggle('turned', turned);
  }

  /** The cells across and down the screen, labels included. */
  get shape(): [across: number, down: number] {
    const [cols, rows] = [this.#cols + this.#margin, this.#rows + this.#margin];
    return this.turned ? [rows, cols] : [cols, rows];
  }

  /** The tile under a pointer, or -1. */
  indexAt({ x, y }: MouseEvent): number {
    const root = this.element.getRootNode() as Partial<ShadowRoot>;
    return this.cells.indexOf(root.elementFromPoint?.(x, y) as HTMLElement);
  }

  /** The tile that an event happened on, or -1. */
  indexOf(event: Event): number {
    return this.cells.indexOf(event.composedPath()[0] as HTMLElement);
  }

  /** Names the grid for screen readers, and hides it or not. Like `paint`, touches only what differs. */
  present(name: string, keys: string, hidden: boolean, readonly: boolean): void {
    const { element } = this;
    if (element.ariaLabel !== name) element.ariaLabel = name;
    if (element.ariaDescription !== keys) element.ariaDescription = keys;
    if (element.ariaReadOnly !== `${readonly}`) element.ariaReadOnly = `${readonly}`;
    element.toggleAttribute('inert', hidden);
  }

  /** Shows a tile, unless it looks like this already. `label` says all that `content` shows. */
  paint(index: number, parts: string, label: string, content?: unknown): void {
    const cell = this.cells[index]!;
    // Parts that were added after these, such as a hint's, are left to whoever added them.
    if (!cell.getAttribute('part')!.startsWith(`tile ${parts}`))
      cell.setAttribute('part', `tile ${parts}`);
    else if (cell.ariaLabel === label) return;
    cell.setAttribute('aria-label', label);
    if (content || cell.firstChild) render(content, cell);
  }

  /** Moves the tab stop, and the focus with it if the grid has the focus. */
  moveCursor(index: number): void {
    const cell = this.cells[index];
    if (!cell || index === this.#cursor) return;
    this.cells[this.#cursor]!.tabIndex = -1;
    this.#cursor = index;
    cell.tabIndex = 0;
    if (this.element.matches(':focus-within')) this.focus();
  }

  focus(): void {
    this.cells[this.#cursor]!.focus({ preventScroll: true });
  }

  /** This may scroll the page too, so it is only for what the player has just asked for. */
  scrollToCursor(): void {
    this.cells[this.#cursor]!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Acts on the keys that move around a grid, and says whether this was one. */
  navigate({ key, ctrlKey }: KeyboardEvent): boolean {
    const far = this.#rows + this.#cols;
    const steps: Partial<Record<string, [down: number, across: number]>> = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      PageUp: [-10, 0],
      PageDown: [10, 0],
      Home: [ctrlKey ? -far : 0, -far],
      End: [ctrlKey ? far : 0, far],
    };
    const step = steps[key];
    if (!step) return false;
    const [rows, cols] = this.turned ? [step[1], step[0]] : step;
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(value, count - 1));
    const row = within(Math.floor(this.#cursor / this.#cols) + rows * this.#down, this.#rows);
    this.moveCursor(row * this.#cols + within((this.#cursor % this.#cols) + cols, this.#cols));
    return true;
  }
}
