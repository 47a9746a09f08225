import type { Tile } from '@tilegames/engine/mines';

export const SYMBOLS = {
  concealed: '#',
  flag: '!',
  question: '?',
  exploded: '*',
  mine: '*',
} as const;
const ZERO = '0'.charCodeAt(0);

/**
 * The rows and the footer as they are printed. The bytes are kept from turn to turn and only the
 * tiles that change are written, so that a turn costs little more than its output.
 */
export class BoardText {
  readonly bytes: Uint8Array;
  readonly #cols: number;
  /** Where each row's first tile is in `bytes`. */
  readonly #rowStarts: Int32Array;

  constructor(rows: number, cols: number) {
    this.#cols = cols;
    this.#rowStarts = new Int32Array(rows);
    const bytes = new Uint8Array(
      labelsLength(rows) + rows * (2 * cols + 1) + '  \n'.length + labelsLength(cols),
    );
    let at = 0;
    const append = (text: string): void => {
      for (let n = 0; n < text.length; n++) bytes[at++] = text.charCodeAt(n);
    };

    const tiles = `${`${SYMBOLS.concealed} `.repeat(cols)}\n`;
    for (let row = rows - 1; row >= 0; row--) {
      append(`${row} `);
      this.#rowStarts[row] = at;
      append(tiles);
    }
    append('  ');
    for (let col = 0; col < cols; col++) append(`${col} `);
    append('\n');
    this.bytes = bytes;
  }

  set(index: number, tile: Tile | 'mine'): void {
    const col = index % this.#cols;
    const at = this.#rowStarts[(index - col) / this.#cols]! + 2 * col;
    this.bytes[at] = typeof tile === 'number' ? ZERO + tile : SYMBOLS[tile].charCodeAt(0);
  }
}

/** The length of the labels from 0 to `count - 1`, each with its space. */
function labelsLength(count: number): number {
  let length = 2 * count;
  for (let power = 10; power < count; power *= 10) length += count - power;
  return length;
}
