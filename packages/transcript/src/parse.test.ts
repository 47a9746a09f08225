import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTranscript, parseTranscript, TranscriptError } from './index.ts';

const SAMPLE = String.raw`tilegames transcript 1
# A comment
title: Shows each part
program: fifteen
rule: fifteen-quit
gradable: no
tags: console
args: 3 "" a\sb
env: NAME=value
exit: 2
stderr: oops
--- dialogue
Hello\s
Tile: {{1\t2}}
{{3}}
\--- \{{ \\
Bye\
--- file log.txt
1|2
`;

test('reads each part of the format', () => {
  expect(parseTranscript(SAMPLE, 'cases/sample.transcript')).toEqual({
    name: 'sample',
    title: 'Shows each part',
    program: 'fifteen',
    rule: 'fifteen-quit',
    gradable: false,
    tags: ['console'],
    args: ['3', '', 'a b'],
    env: { NAME: 'value' },
    exitCode: 2,
    stderr: ['oops'],
    dialogue: [
      { output: 'Hello \nTile: ', input: '1\t2\n' },
      { output: '', input: '3\n' },
      { output: '--- {{ \\\nBye', input: '' },
    ],
    files: { 'log.txt': '1|2\n' },
  });
});

const windows = SAMPLE.replaceAll('\n', '\r\n');
test.each([
  ['CRLF', Buffer.from(windows)],
  ['a byte-order mark', Buffer.from(`\uFEFF${SAMPLE}`)],
  ['no last newline', Buffer.from(SAMPLE.trimEnd())],
  ['other case and spacing', Buffer.from(SAMPLE.replace('gradable: no', '\n Gradable :  No '))],
])('reads the same with %s', (_, bytes) => {
  expect(parseTranscript(bytes.toString(), 'a')).toEqual(parseTranscript(SAMPLE, 'a'));
});

test.each([
  ['tilegames transcript 1', 'hello', 'a:1: a transcript starts with'],
  ['transcript 1', 'transcript 2', 'a:1: this is format 2'],
  ['rule:', 'role:', 'a:5: expected "KEY: VALUE"'],
  ['rule:', 'title:', 'a:5: "title" is there twice'],
  ['gradable: no', 'gradable: maybe', 'a:6: expected yes or no'],
  ['NAME=value', 'NAME', 'a:9: expected NAME=VALUE'],
  ['exit: 2', 'exit: 256', 'a:10: expected 0 to 255'],
  ['Hello\\s', 'C:\\dir', 'a:13: "\\d" means nothing'],
  ['{{3}}', '{{3', 'a:15: typed input ends its line'],
  ['file log.txt', 'file ../log.txt', 'a:18: expected "--- dialogue" or'],
  ['file log.txt', 'dialogue', 'a:18: this section is there twice'],
  ['--- dialogue', '--- file other', 'a:19: "--- dialogue" is missing'],
])('names the line when %j becomes %j', (from, to, message) => {
  expect(() => parseTranscript(SAMPLE.replace(from, to), 'a')).toThrow(message);
});

const RUNS = { seed: 20261225, numRuns: 1000 };
const pieces = [
  ...'{}\\-" \n\r\tun0é\x1b\uFEFF\u2028',
  '\udce9',
  '💀',
  '{{',
  '}}',
  '--- ',
  'dialogue',
];
const awkward = (minLength = 0) => fc.string({ unit: fc.constantFrom(...pieces), minLength });

test('reads back whatever it wrote', () => {
  const exchanges = fc.array(fc.record({ output: awkward(), input: awkward(1) }));
  fc.assert(
    fc.property(
      fc.array(awkward()),
      exchanges,
      awkward(),
      awkward(),
      (args, turns, output, log) => {
        const dialogue = output ? [...turns, { output, input: '' }] : turns;
        const transcript = { ...parseTranscript(SAMPLE, 'a'), args, dialogue, files: { log } };
        const saved = Buffer.from(formatTranscript(transcript));
        expect(parseTranscript(String(saved), 'a')).toEqual(transcript);
      },
    ),
    RUNS,
  );
});

test('a damaged transcript gives a value or a TranscriptError', () => {
  fc.assert(
    fc.property(fc.nat(SAMPLE.length), fc.nat(9), awkward(), (at, cut, insert) => {
      try {
        parseTranscript(SAMPLE.slice(0, at) + insert + SAMPLE.slice(at + cut), 'a');
      } catch (error) {
        expect(error).toBeInstanceOf(TranscriptError);
      }
    }),
    RUNS,
  );
});
