// Programs print bytes, and cases may hold any. They are kept in strings without loss: a byte that
// is no part of valid UTF-8 becomes a lone surrogate, U+DC80 to U+DCFF, which no valid text has.
import { isUtf8 } from 'node:buffer';

const STRAY = 0xdc00;
const STRAY_BYTE = /([\udc80-\udcff])/u;

/** `toBytes` gives the same bytes back, a byte-order mark and carriage returns included. */
export function fromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let text = '';
  let start = 0;
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at]!;
    // The leading ones of a character's first byte count its bytes.
    const length = Math.clz32(~first << 24) || 1;
    if (first < 0x80 || (length > 1 && isUtf8(bytes.subarray(at, at + length)))) {
      at += length;
    } else {
      text += bytes.toString('utf8', start, at) + String.fromCharCode(STRAY + first);
      start = ++at;
    }
  }
  return text + bytes.toString('utf8', start);
}

export function toBytes(text: string): Buffer {
  const pieces = text
    .split(STRAY_BYTE)
    .map((piece, index) =>
      index % 2 ? Buffer.of(piece.charCodeAt(0) - STRAY) : Buffer.from(piece),
    );
  return Buffer.concat(pieces);
}
