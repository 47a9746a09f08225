import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { echoSuite, folderWith, gradeJson } from './cli.ts';

const program = (text) => `#include <stdio.h>\nint main() { puts("${text}"); }\n`;
const Makefile = 'prog: main.o\n\tcc -o prog main.o\n';

/** The start of a program for each of three other machines. */
const FOREIGN = {
  macOS: 'cffaedfe0c000001',
  Windows: '4d5a9000',
  riscv64: `7f454c46020101${'00'.repeat(9)}0200f300`,
};
const foreign = (name) => Buffer.from(FOREIGN[name].padEnd(256, '0'), 'hex');

test('the source is what is graded, whatever was built from it before', async () => {
  const cwd = folderWith({
    ...echoSuite(),
    'c/broken/Makefile': Makefile,
    'c/broken/main.c': program('line 1'),
    'c/mended/Makefile': Makefile,
    'c/mended/main.c': program('wrong'),
    'c/moved/Makefile': Makefile,
    'c/moved/main.c': program('line 1'),
    'c/moved/main.o': foreign('macOS'),
    'c/moved/prog': foreign('macOS'),
    'c/script/Makefile': 'prog: main.sh\n\tcp main.sh prog\n',
    'c/script/main.sh': '#!/bin/sh\ncat',
    'c/script/prog': '#!/bin/sh\necho wrong',
    'c/supplied/Makefile': 'prog: main.o\n\tcc -o prog main.o given.o\n',
    'c/supplied/main.c': 'int say(void); int main() { say(); }',
  });
  const input = 'int puts(const char *); int say() { return puts("line 1"); }';
  execFileSync('cc', ['-c', '-o', 'c/supplied/given.o', '-x', 'c', '-'], { cwd, input });
  for (const [name, source] of [
    ['broken', 'int main( {'],
    ['mended', program('line 1')],
  ]) {
    execFileSync('make', ['-s', '-C', join(cwd, 'c', name)]);
    writeFileSync(join(cwd, 'c', name, 'main.c'), source);
  }
  for (const source of ['broken/main.c', 'mended/main.c', 'moved/main.c', 'script/main.sh']) {
    utimesSync(join(cwd, 'c', source), 1e9, 1e9);
  }
  const before = readFileSync(join(cwd, 'c/mended/prog'));

  const { submissions } = await gradeJson('s --class c --build make', ['./prog'], { cwd });
  expect(submissions).toMatchObject([
    { name: 'broken', score: 0, obstacle: { kind: 'build' } },
    ...['mended', 'moved', 'script', 'supplied'].map((name) => ({ name, score: 1 })),
  ]);
  expect(readFileSync(join(cwd, 'c/mended/prog'))).toEqual(before);
});

test.runIf(process.platform === 'linux')(
  'a program for another machine is named as that',
  async () => {
    const names = Object.keys(FOREIGN).sort((a, b) => a.localeCompare(b));
    const files = names.map((name) => [`c/${name}/prog`, foreign(name)]);
    const cwd = folderWith({ ...echoSuite(), ...Object.fromEntries(files) });
    for (const [path] of files) chmodSync(join(cwd, path), 0o755);
    const { submissions } = await gradeJson('s --class c', ['./prog'], { cwd });
    expect(submissions.map(({ obstacle }) => obstacle.summary)).toEqual(
      names.map((name) => expect.stringMatching(new RegExp(`is a program for .*${name}`))),
    );
  },
);
