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
  readonly cols: number;
  /** Which way the row numbers run down the screen. */
  readonly #down: number;
  /** The row and column numbers, while they are on show. */
  readonly #labels: HTMLElement[] = [];
  #cursor: number;
  /** The last move of a mouse over the board, unless the cursor has moved since. */
  #mouse: MouseEvent | undefined;

  constructor(rows: number, cols: number, rowsRunUp = false) {
    const { element } = this;
    this.#rows = rows;
    this.cols = cols;
    this.#down = rowsRunUp ? -1 : 1;
    element.classList.toggle('long', cols > PHONE_COLS);
    // Copying a row is quicker than making each of its cells.
    const pattern = create(undefined, 'row', 'row');
    for (let col = 0; col < cols; col++) {
      const cell = create(pattern, 'gridcell', 'tile');
      cell.setAttribute('data-col', `${col}`);
      cell.tabIndex = -1;
    }
    for (let row = 0; row < rows; row++) {
      const line = pattern.cloneNode(true) as HTMLElement;
      const cells = [...line.children] as HTMLElement[];
      for (const cell of cells) cell.setAttribute('data-row', `${row}`);
      this.cells.push(...cells);
      if (rowsRunUp) element.prepend(line);
      else element.append(line);
    }

    this.#cursor = rowsRunUp ? (rows - 1) * cols : 0;
    this.cells[this.#cursor]!.tabIndex = 0;
    element.addEventListener('focusin', (event) => this.moveCursor(this.indexOf(event)));
    element.addEventListener('pointermove', (event) => {
      if (event.pointerType === 'mouse') this.#mouse = event;
    });
    element.addEventListener('pointerleave', () => (this.#mouse = undefined));
  }

  /** Numbers the rows along the left and the columns along the bottom, from `first`. Without it, neither. */
  showLabels(first: number | undefined): void {
    if ((first !== undefined) === this.#labels.length > 0) return;
    for (const label of this.#labels.splice(0)) label.remove();
    if (first === undefined) return;
    for (let row = 0; row < this.#rows; row++) {
      const header = create(undefined, 'rowheader', 'label');
      header.append(`${row + first}`);
      this.cells[row * this.cols]!.before(header);
      this.#labels.push(header);
    }
    const footer = create(this.element, 'row', 'row');
    // The corner has to count as a cell, or each header would belong to the column before it.
    create(footer, 'gridcell', 'label');
    for (let col = 0; col < this.cols; col++)
      create(footer, 'columnheader', 'label').append(`${col + first}`);
    this.#labels.push(footer);
  }

  /** The tile under the mouse, if that has moved since the cursor did. */
  get pointed(): number | undefined {
    const index = this.#mouse ? this.indexAt(this.#mouse) : -1;
    return index < 0 ? undefined : index;
  }

  /** The name of a tile's part and slot, such as `r0-c1`. */
  nameOf(index: number): string {
    return `r${Math.floor(index / this.cols)}-c${index % this.cols}`;
  }

  get cursor(): number {
    return this.#cursor;
  }

  get isWide(): boolean {
    return this.cols > this.#rows;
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
    const margin = Math.sign(this.#labels.length);
    const [cols, rows] = [this.cols + margin, this.#rows + margin];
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
    const own = `tile ${parts} ${this.nameOf(index)}`;
    // Parts that were added after these, such as a hint's, are left to whoever added them.
    if (!cell.getAttribute('part')!.startsWith(own)) cell.setAttribute('part', own);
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
    this.#mouse = undefined;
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

  /** Moves the cursor by a direction, or by a key such as Home, and says whether `way` is either. */
  navigate(way: string, ctrlKey: boolean): boolean {
    const far = this.#rows + this.cols;
    const steps: Partial<Record<string, [down: number, across: number]>> = {
      up: [-1, 0],
      down: [1, 0],
      left: [0, -1],
      right: [0, 1],
      PageUp: [-10, 0],
      PageDown: [10, 0],
      Home: [ctrlKey ? -far : 0, -far],
      End: [ctrlKey ? far : 0, far],
    };
    const step = steps[way];
    if (!step) return false;
    this.#mouse = undefined;
    const [rows, cols] = this.turned ? [step[1], step[0]] : step;
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(value, count - 1));
    const row = within(Math.floor(this.#cursor / this.cols) + rows * this.#down, this.#rows);
    this.moveCursor(row * this.cols + within((this.#cursor % this.cols) + cols, this.cols));
    return true;
  }
}
