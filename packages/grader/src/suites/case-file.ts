// One file of a case. People's editors add byte-order marks and carriage returns that mean nothing,
// while a program may print the same bytes and mean them. Nothing in a file tells the two apart, so
// a second file beside it does.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeText, readInput } from '@tilegames/console/files';
import { Stop } from '@tilegames/console/trouble';
import { fromBytes, toBytes } from '../host/bytes.ts';

export const MAX_MEGABYTES = 16;
const UTF16_MARK = /fffe|feff/;

/** Added to a file's name, it names the file which says that the first is meant byte for byte. */
export const VERBATIM = '.verbatim';

/** Files to write, by path. No content means that the file must not be there. */
export type Changes = readonly (readonly [path: string, content: Buffer | undefined])[];

export function readText(file: string): string {
  const bytes = readInput(file, MAX_MEGABYTES);
  return existsSync(file + VERBATIM) ? fromBytes(bytes) : asTyped(bytes);
}

/** For a file that is text throughout, where a program's input and output may be any bytes. */
export function readUtf8(file: string): string {
  const text = readText(file);
  const at = text.search(/\p{Cs}/u);
  if (at < 0) return text;
  const line = text.slice(0, at).split('\n').length;
  throw new Stop(2, `${file}:${line}: this line is not UTF-8. Save the file again, as UTF-8`);
}

/** What to write so that `readText` gives just this text. */
export function storeText(file: string, text: string): Changes {
  const bytes = toBytes(text);
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) {
    throw new Stop(2, `cannot write ${file}: it would be over the limit of ${MAX_MEGABYTES} MB`);
  }
  const note = `tilegames reads ${basename(file)} byte for byte while this file is here.\n`;
  return [
    [file, bytes],
    [file + VERBATIM, asTyped(bytes) === text ? undefined : Buffer.from(note)],
  ];
}

/** A file without its byte-order mark, and with LF line ends. All other bytes stay as they are. */
export function asTyped(bytes: Buffer): string {
  const decoded = UTF16_MARK.test(bytes.toString('hex', 0, 2)) ? decodeText(bytes) : undefined;
  if (decoded?.includes('\ufffd') === false) return decoded;
  const text = fromBytes(bytes);
  // No editor saves a zero byte.
  if (text.includes('\0')) return text;
  // A carriage return alone ends a line only where nothing else does.
  return text.replace(/^\ufeff/, '').replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}
