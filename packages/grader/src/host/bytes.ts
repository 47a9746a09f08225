// Programs print bytes, and cases may hold any. They are kept in strings without loss: a byte that
// is no part of valid UTF-8 becomes a lone surrogate, U+DC80 to U+DCFF, which no valid text has.
import { isUtf8 } from 'node:buffer';

const STRAY = 0xdc00;
const STRAY_BYTE = /[\udc80-\udcff]/gu;

/** `toBytes` gives the same bytes back, a byte-order mark and carriage returns included. */
export function fromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // Binary output has millions of strays, too many to join as strings.
  const units = Buffer.alloc(2 * bytes.length);
  let size = 0;
  for (let at = 0; at < bytes.length;) {
    const length = characterLength(bytes, at);
    if (length > 1) size += units.write(bytes.toString('utf8', at, at + length), size, 'utf16le');
    else size = units.writeUInt16LE(bytes[at]! + (length ? 0 : STRAY), size);
    at += length || 1;
  }
  return units.toString('utf16le', 0, size);
}

/** 0 where no valid character starts. */
function characterLength(bytes: Buffer, at: number): number {
  // The leading ones of a character's first byte count its bytes.
  const ones = Math.clz32(~bytes[at]! << 24);
  if (ones === 0) return 1;
  const goesOn = ones > 1 && (bytes[at + 1] ?? 0) >> 6 === 0b10;
  return goesOn && isUtf8(bytes.subarray(at, at + ones)) ? ones : 0;
}

export function toBytes(text: string): Buffer {
  const bytes = Buffer.alloc(Buffer.byteLength(text));
  let [size, start] = [0, 0];
  for (const { index } of text.matchAll(STRAY_BYTE)) {
    if (index > start) size += bytes.write(text.slice(start, index), size);
    bytes[size++] = text.charCodeAt(index) - STRAY;
    start = index + 1;
  }
  return bytes.subarray(0, size + bytes.write(text.slice(start), size));
}

/** The length of the start that two runs of bytes share. */
export function sharedLength(a: Uint8Array, b: Uint8Array): number {
  const at = a.findIndex((byte, index) => byte !== b[index]);
  return at < 0 ? a.length : at;
}
