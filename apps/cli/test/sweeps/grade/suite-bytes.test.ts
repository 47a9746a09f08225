import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputOf, outputOf } from '@tilegames/transcript';
import { exportCases, makeCase } from '@tilegames/grader';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../programs.ts';
import { bash, folderWith, grade, gradeJson } from '../../grade/cli.ts';
import { load } from '../../grade/in-memory.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');
const statuses = ({ cases }) => Object.fromEntries(cases.map(({ name, status }) => [name, status]));

/** What a program prints, and what one prints that is only nearly the same. */
const OUTPUTS = {
  mark: ['\xef\xbb\xbfhi\n', 'hi\n'],
  progress: ['1\r2\r', '1\n2\n'],
  windows: ['a\r\nb\r\n', 'a\nb\n'],
  latin: ['caf\xe9\n', 'caf\xe8\n'],
  wide: ['\xff\xfeh\0i\0', 'hi'],
  binary: ['\0\x01\x80\xff\r\n', '\0\x01\x81\xff\r\n'],
  script: ['#!/bin/sh\n', '#!/bin/ksh\n'],
  long: ['0123456789\n'.repeat(200_000), '0123456789\n'.repeat(199_999)],
};

const UNANSWERED = {
  transcript: (name) => [
    `s/${name}.transcript`,
    `tilegames transcript 1\n--- dialogue\n{{${name}}}\n`,
  ],
  files: (name) => [`s/${name}.in`, `${name}\n`],
  tester: (name) => [`s/Tests/${name}-test.txt`, `${name}\n`],
};

describe.each(Object.keys(UNANSWERED))('in the %s form', (layout) => {
  test('what --update writes is passed by the same bytes, and by no others', async () => {
    const names = Object.keys(OUTPUTS);
    const cwd = folderWith(Object.fromEntries(names.map(UNANSWERED[layout])));
    const [right, near] = [0, 1].map((which) => {
      const outputs = names.map((name) => [name, latin1(OUTPUTS[name][which])]);
      return [...bash('read name; cat "$1/$name"'), folderWith(Object.fromEntries(outputs))];
    });
    const all = (status) => Object.fromEntries(names.map((name) => [name, status]));

    expect(await grade('s --update', right, { cwd })).toMatchObject({ exitCode: 0, stderr: '' });
    const graded = await Promise.all([right, near].map((each) => gradeJson('s', each, { cwd })));
    expect(graded.map(statuses)).toEqual([all('passed'), all('failed')]);
  });

  test('any bytes are read back as they were written', () => {
    const pieces = ['a', ' ', '\n', '\r', '\0', '\ufeff', '\udcff', '\udcfe', '💀', '{{', '\\'];
    const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 6 });
    const pairs = fc.sample(fc.tuple(text, text), { seed: 12, numRuns: 60 });
    const folder = scratch();
    const cases = pairs.map(([input, output], n) =>
      makeCase(`${n}`, { dialogue: [{ output, input }] }),
    );
    exportCases(cases, folder, layout);
    expect(load(folder).map((each) => [inputOf(each), outputOf(each)])).toEqual(pairs);
  });
});

test('bytes that are not UTF-8 reach the program, and are compared, as they are', async () => {
  const cwd = folderWith({
    's/same.in': latin1('caf\xe9\r\n'),
    's/same.out': latin1('caf\xe9\n'),
    's/other.in': latin1('caf\xe8\n'),
    's/other.out': latin1('caf\xe9\n'),
    's/count.args': 'count',
    's/count.in': latin1('\xe9'),
    's/count.out': '1\n',
  });
  const program = bash('if [ "$1" ]; then echo $(wc -c); else cat; fi');
  expect(statuses(await gradeJson('s', program, { cwd }))).toEqual({
    same: 'passed',
    other: 'failed',
    count: 'passed',
  });
});

test('an answer is marked as verbatim only while it needs to be', async () => {
  const cwd = folderWith({ 's/1.in': '', 's/1.out': 'a\r\n' });
  const windows = ['printf', 'a\\r\\n'];
  expect(await gradeJson('s', windows, { cwd })).toMatchObject({ failed: 1 });
  await grade('s --update', windows, { cwd });
  expect(readdirSync(join(cwd, 's'))).toEqual(['1.in', '1.out', '1.out.verbatim']);
  await grade('s --update', ['echo', 'b'], { cwd });
  expect(readdirSync(join(cwd, 's'))).toEqual(['1.in', '1.out']);
});

test('--update writes nothing that would be too long to read', async () => {
  const transcript = 'tilegames transcript 1\n--- dialogue\n';
  const cwd = folderWith({ 's/a.in': '', 's/b.transcript': transcript });
  const program = bash('yes "$(printf "\\1%.0s" {1..999})" | head -c 2900000');
  expect(await grade('s --update', program, { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/b\.transcript: it would be over the limit of 16 MB/),
  });
  expect(readFileSync(join(cwd, 's/b.transcript'), 'utf8')).toBe(transcript);
  expect(existsSync(join(cwd, 's/a.out'))).toBe(false);
});
