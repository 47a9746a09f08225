import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readText } from './files.ts';

const TEXT = 'title: Sums\nwin: It’s done\n';
const WINDOWS = `\ufeff${TEXT.replaceAll('\n', '\r\n')}`;

function saved(bytes) {
  const folder = mkdtempSync(join(tmpdir(), 'tilegames-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'a.yaml'), bytes);
  return join(folder, 'a.yaml');
}

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte-order mark and CRLF', Buffer.from(WINDOWS)],
  ['UTF-16LE', Buffer.from(WINDOWS, 'utf16le')],
  ['UTF-16BE', Buffer.from(WINDOWS, 'utf16le').swap16()],
])('reads the same text from %s', (_, bytes) => {
  expect(readText(saved(bytes))).toBe(TEXT);
});

test.each([
  ['Windows-1252', Buffer.from(TEXT.replace('’', '\x92'), 'latin1'), 2],
  ['UTF-16 without a mark', Buffer.from(TEXT, 'utf16le'), 1],
])('names the line of %s, and says how to save it', (_, bytes, line) => {
  expect(() => readText(saved(bytes))).toThrow(`a.yaml:${line}: this line is not UTF-8. Save`);
});
