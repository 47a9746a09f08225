import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { removeCompiled } from './stale-files.ts';

const ELF = '\x7fELF'.padEnd(64, '\0');

test('what a build would make is removed, and what a course may have handed out is not', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tilegames-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const stale = {
    'Board$1.class': '\xca\xfe\xba\xbe\0\0\0\x3d',
    'a.exe': 'MZ'.padEnd(64, '\0'),
    'board.o': ELF,
    game: ELF,
    'libboard.a': '!<arch>\n',
    'old.o': `${ELF}main\0`,
  };
  const kept = { 'MZ.txt': 'MZ is no program', 'board.c': '', 'given.h': '', 'given.o': ELF };
  for (const [name, text] of Object.entries({ ...stale, ...kept })) {
    writeFileSync(join(folder, name), text, 'latin1');
  }
  expect(removeCompiled(folder, ['./game'])).toEqual([
    `Compiled files were removed from the copy that is built, so that the source is what is graded: ${Object.keys(stale).join(', ')}.`,
    'Compiled files with no source of their name were left for the build to use: given.o.',
  ]);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(kept));
});
