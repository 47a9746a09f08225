import { refused, type MoveResult } from './game.ts';

/** What one move overwrote: `values[n]` stood at `indices[n]`. */
interface Overwritten {
  readonly indices: Int32Array;
  readonly values: Int8Array;
}

/**
 * A game's tiles, a byte each, with the history that undo needs. A move calls `set` at most once
 * for each tile, then `commit`. Only those tiles are remembered, so undo costs what the move cost.
 */
export class Board<Move> {
  readonly tiles: Int8Array;
  readonly moves: Move[] = [];
  readonly #history: Overwritten[] = [];
  readonly #onChange: (index: number, from: number, to: number) => void;
  readonly #pending: Overwritten;
  #pendingCount = 0;

  /** `onChange` hears of every write, undo's too, so tallies kept by it cannot drift. */
  constructor(tiles: Int8Array, onChange: (index: number, from: number, to: number) => void) {
    this.tiles = tiles;
    this.#onChange = onChange;
    this.#pending = { indices: new Int32Array(tiles.length), values: new Int8Array(tiles.length) };
  }

  set(index: number, value: number): void {
    this.#pending.indices[this.#pendingCount] = index;
    this.#pending.values[this.#pendingCount++] = this.tiles[index]!;
    this.#write(index, value);
  }

  /** Visits each tile set since the last commit, those that `visit` itself sets included. */
  forEachPending(visit: (index: number) => void): void {
    for (let n = 0; n < this.#pendingCount; n++) visit(this.#pending.indices[n]!);
  }

  commit(move: Move): MoveResult<never> {
    const indices = this.#pending.indices.slice(0, this.#pendingCount);
    this.#history.push({ indices, values: this.#pending.values.slice(0, this.#pendingCount) });
    this.moves.push(move);
    this.#pendingCount = 0;
    return { ok: true, changed: indices };
  }

  /** Like `commit`, for tiles that are part of the start. They are no move, and undo leaves them. */
  commitAsStart(): void {
    this.#pendingCount = 0;
  }

  undo(): MoveResult<'nothing-to-undo'> {
    const last = this.#history.pop();
    if (!last) return refused('nothing-to-undo');
    this.moves.pop();
    last.indices.forEach((index, n) => this.#write(index, last.values[n]!));
    return { ok: true, changed: last.indices };
  }

  #write(index: number, value: number): void {
    this.#onChange(index, this.tiles[index]!, value);
    this.tiles[index] = value;
  }
}
