import { linkSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scratch } from '../../test/programs.ts';
import { cached } from './cache.ts';

const CONTENT = Buffer.from('what took long to compute');
const build = vi.fn(() => CONTENT);
let folder, file, warn;

beforeEach(() => {
  warn = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  folder = scratch();
  file = join(folder, 'tables-1.bin');
});
afterEach(() => vi.clearAllMocks());

test('builds once, in a folder that it makes', () => {
  file = join(folder, 'new', 'tables-1.bin');
  expect([cached(file, build), cached(file, build)]).toEqual([CONTENT, CONTENT]);
  expect(build).toHaveBeenCalledOnce();
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ['emptied', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, -1)],
  ['changed in one bit', (bytes) => bytes.map((byte, n) => byte ^ Number(n === 40))],
])('a file that was %s is built again', (_, damage) => {
  cached(file, build);
  writeFileSync(file, damage(readFileSync(file)));
  expect([cached(file, build), cached(file, build)]).toEqual([CONTENT, CONTENT]);
  expect(build).toHaveBeenCalledTimes(2);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('damaged'));
});

test("another version's file is not taken for this one's", () => {
  const old = join(folder, 'tables-0.bin');
  cached(old, () => Buffer.from('old'));
  renameSync(old, file);
  expect(cached(file, build)).toEqual(CONTENT);
});

test('a run that was overtaken replaces the file whole, and does not write into it', () => {
  const beingRead = join(folder, 'being-read');
  cached(file, () => {
    cached(file, () => Buffer.from('first'));
    linkSync(file, beingRead);
    return CONTENT;
  });
  expect(readFileSync(beingRead, 'latin1')).toMatch(/first$/);
  expect([cached(file, build), build.mock.calls]).toEqual([CONTENT, []]);
  expect(readdirSync(folder).sort()).toEqual(['being-read', 'tables-1.bin']);
});

test('a file that cannot be written is only a warning', () => {
  writeFileSync(file, '');
  expect(cached(join(file, 'tables-1.bin'), build)).toEqual(CONTENT);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('cannot keep'));
});
