// This comes with the advisor.
import type { ReactiveController, ReactiveElement } from 'lit';
import type { TileGrid } from './tile-grid.ts';

function cellNamed(grid: TileGrid, name: string): HTMLElement | undefined {
  const [, row, col] = /^r(\d+)-c(\d+)$/.exec(name) ?? [];
  const index = Number(row) * grid.cols + Number(col);
  return grid.nameOf(index) === name ? grid.cells[index] : undefined;
}

/** Gives a tile its slot only while a child of the element asks for it, so the others cost nothing. */
export class TileSlots implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #grid: () => TileGrid | undefined;
  readonly #slots = new Map<HTMLElement, HTMLSlotElement>();

  constructor(host: ReactiveElement, grid: () => TileGrid | undefined) {
    this.#host = host;
    this.#grid = grid;
  }

  hostUpdated(): void {
    const grid = this.#grid();
    const unused = new Map(this.#slots);
    for (const { slot: name } of this.#host.children) {
      const cell = grid && cellNamed(grid, name);
      if (!cell) continue;
      unused.delete(cell);
      if (!this.#slots.has(cell)) this.#add(cell, name);
    }
    for (const [cell, slot] of unused) {
      slot.remove();
      cell.removeAttribute('aria-labelledby');
      this.#slots.delete(cell);
    }
  }

  #add(cell: HTMLElement, name: string): void {
    const slot = Object.assign(document.createElement('slot'), { name, id: `over-${name}` });
    // Lit owns the end of a cell, and would clear what stood there.
    cell.prepend(slot);
    // A label hides a cell's content from screen readers. This reads the label, and then the slot.
    cell.id = name;
    cell.setAttribute('aria-labelledby', `${cell.id} ${slot.id}`);
    this.#slots.set(cell, slot);
  }
}
