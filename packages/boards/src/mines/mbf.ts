// MBF is a byte of width, a byte of height, a big-endian 16-bit count of mines, and then a byte of
// x and a byte of y for each mine.
import { plural } from '@tilegames/console/text';
import { Layout } from '@tilegames/engine/mines';
import { refuse } from '../refusal.ts';
import { rowAndCol } from './board.ts';

export const MBF_MAX_SIDE = 255;
const HEADER = 4;

/** MBF has no signature, but its header gives its length, which text all but never matches. */
export function isMbf(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER) return false;
  const count = countIn(bytes);
  if (bytes.length !== HEADER + 2 * count) return false;
  return bytes.some((byte) => byte < 9) && count <= bytes[0]! * bytes[1]!;
}

function countIn(bytes: Uint8Array): number {
  return 256 * bytes[2]! + bytes[3]!;
}

export function parseMbf(bytes: Uint8Array): Layout {
  if (bytes.length < HEADER) refuse('it is too short for an MBF file');
  const [cols, rows, count] = [bytes[0]!, bytes[1]!, countIn(bytes)];
  if (bytes.length !== HEADER + 2 * count) {
    const sizes = `${HEADER + 2 * count} bytes, not ${bytes.length}`;
    refuse(`an MBF file with ${plural(count, 'mine')} has ${sizes}`);
  }
  const mines = Array.from({ length: count }, (_, n) => {
    const [x, y] = [bytes[HEADER + 2 * n]!, bytes[HEADER + 2 * n + 1]!];
    if (x < cols && y < rows) return y * cols + x;
    return refuse(`mine ${n + 1}, at x ${x} and y ${y}, is off a board of ${rows} by ${cols}`);
  });
  return new Layout({ rows, cols }, mines);
}

export function formatMbf(layout: Layout): Uint8Array {
  const { rows, cols, mines } = layout;
  const places = mines.flatMap((mine) => rowAndCol(layout, mine).toReversed());
  return Uint8Array.from([cols, rows, mines.length >> 8, mines.length & 255, ...places]);
}
