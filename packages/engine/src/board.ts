import { refused, type MoveResult } from './game.ts';

function doubled<List extends Int8Array | Int32Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(2 * list.length);
  longer.set(list);
  return longer;
}

/**
 * A game's tiles, a byte each, with the history that undo needs. A move calls `set` at most once
 * for each tile, then `commit`. Only those tiles are remembered, so undo costs what the move cost.
 */
export class Board<Move> {
  readonly tiles: Int8Array;
  readonly moves: Move[] = [];
  readonly #onChange: (index: number, from: number, to: number) => void;
  /** Every write of every move, in one list: `#values[n]` stood at `#indices[n]`. */
  #indices: Int32Array;
  #values: Int8Array;
  #writes = 0;
  /** Where each move's writes start in that list, and last, where the next move's do. */
  readonly #starts = [0];

  /** `onChange` hears of every write, undo's too, so tallies kept by it cannot drift. */
  constructor(tiles: Int8Array, onChange: (index: number, from: number, to: number) => void) {
    this.tiles = tiles;
    this.#onChange = onChange;
    this.#indices = new Int32Array(tiles.length);
    this.#values = new Int8Array(tiles.length);
  }

  set(index: number, value: number): void {
    if (this.#writes === this.#indices.length) {
      this.#indices = doubled(this.#indices);
      this.#values = doubled(this.#values);
    }
    this.#indices[this.#writes] = index;
    this.#values[this.#writes++] = this.tiles[index]!;
    this.#write(index, value);
  }

  /** Visits each tile set since the last commit, those that `visit` itself sets included. */
  forEachPending(visit: (index: number) => void): void {
    for (let n = this.#starts.at(-1)!; n < this.#writes; n++) visit(this.#indices[n]!);
  }

  commit(move: Move): MoveResult<never> {
    const changed = this.#indices.slice(this.#starts.at(-1), this.#writes);
    this.#starts.push(this.#writes);
    this.moves.push(move);
    return { ok: true, changed };
  }

  /** Like `commit`, for tiles that are part of the start. They are no move, and undo leaves them. */
  commitAsStart(): void {
    this.#writes = this.#starts.at(-1)!;
  }

  undo(): MoveResult<'nothing-to-undo'> {
    if (this.moves.length === 0) return refused('nothing-to-undo');
    this.moves.pop();
    const end = this.#starts.pop();
    this.#writes = this.#starts.at(-1)!;
    const changed = this.#indices.slice(this.#writes, end);
    changed.forEach((index, n) => this.#write(index, this.#values[this.#writes + n]!));
    return { ok: true, changed };
  }

  #write(index: number, value: number): void {
    this.#onChange(index, this.tiles[index]!, value);
    this.tiles[index] = value;
  }
}
