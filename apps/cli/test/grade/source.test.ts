// Source rules and checks. One class has a student for each way to keep or to break them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run } from '../programs.ts';
import { folderWith } from './cli.ts';
import { needs, works } from './machine.ts';

const TOOLS = ['cc', 'c++', 'make', 'bwrap'];
const hasTools = needs(
  TOOLS.every((tool) => works(tool, '--version')),
  TOOLS.join(', '),
  'source rules',
);

const makefile = (compile = 'cc -o prog main.c game.c', clean = 'rm -f prog') =>
  `prog:\n\t${compile}\n\nclean:\n\t${clean}\n`;
const RIGHT = {
  Makefile: makefile(),
  'Readme.txt': '',
  'game.h': 'typedef struct { int size; } Game;\nint play(Game *game);\n',
  'game.c': '#include "game.h"\nint play(Game *game) { return game->size; }\n',
  'main.c':
    '#include "game.h"\nint main(void) {\n  Game game;\n  game.size = 0;\n  return play(&game);\n}\n',
};
const added = (name, text) => ({ [name]: RIGHT[name] + text });

const NO_OFFENCES = `#include "given.h"
const int SIZE = 3;
static const char *NAMES[] = {"a", "b"};
int *const NOWHERE = 0;
extern int elsewhere;
int *prototype(void);
enum { RED };
// int commented;
#if 0
int dead;
#endif
#ifdef DEBUG
int debugging;
#endif
const char *name(void) { static int calls; return NAMES[calls++]; }
`;

/** What each student changes, and the offences that this is, by rule. */
const STUDENTS = {
  right: [{ ...added('game.c', NO_OFFENCES), 'old.c': 'int unused;', 'old.cpp': '' }, {}],
  globals: [
    {
      ...added('game.c', '#ifndef DEBUG\nint a, f(void), (*g)(void);\n#endif\nconst Game *now;\n'),
      ...added(
        'game.h',
        'static int inHeader;\nstatic inline int get(void) { return inHeader; }\n',
      ),
    },
    {
      'no-globals': /^game\.c:4: a is .*game\.c:4: g is .*game\.c:6: now is .*game\.h:3: inHeader/,
    },
  ],
  busy: [
    {
      'main.c': RIGHT['main.c'].replace(
        '  return',
        '  game.size *= 2;\n  if (game.size) {}\n  return',
      ),
    },
    { 'main-only-calls': /^main\.c:5: main has a calculation.*main\.c:6: main has an if/ },
  ],
  cpp: [
    { Makefile: makefile('c++ -o prog main.c game.c') },
    { c: /^game\.c:1: c\+\+ compiles this as C\+\+/ },
  ],
  silenced: [
    {
      ...added('game.c', 'int none(void) {}\n'),
      Makefile: makefile('cc -w -o prog main.c game.c'),
    },
    { 'no-warnings': /^game\.c:3: / },
  ],
  lone: [
    {
      'main.c': 'struct unused { int a; };\nint main(void) { return 0; }\n',
      Makefile: makefile('cc -o prog main.c', 'true'),
      'Readme.txt': undefined,
    },
    {
      struct: /^main\.c:1: this struct is never used/,
      'two-files': /^main\.c:1: /,
      'make-clean': /^Makefile:4: make clean leaves prog/,
      readme: /^No readme\. Add one\./,
    },
  ],
  nested: [
    {
      Makefile: makefile('cd src && cc -I.. -DBAD -o ../prog ../main.c game.c'),
      'src/game.c': `${RIGHT['game.c']}#ifdef BAD\nint bad;\n#endif\n`,
    },
    { 'no-globals': /^src\/game\.c:4: bad/ },
  ],
};
const OTHERS = {
  script: { 'prog.py': '#!/bin/sh\n', Makefile: makefile('cp prog.py prog') },
  macros: added('game.c', '#define BEGIN {\n#define END }\nint odd(void) BEGIN return 1; END\n'),
  unbuilt: added('game.c', 'int broken(void) { return missing; }\n'),
};

const ASSIGNMENT = `build: make
run: ./prog
suite: s
files: provided
source: [c, struct, no-globals, main-only-calls, two-files, no-warnings, make-clean]
checks:
  readme: test -f Readme.txt || { echo No readme.; echo Add one. >&2; exit 1; }
  runs: { run: ./prog && rm Readme.txt -f && touch left, text: It runs. }
points: { no-globals: 2, readme: 0.5 }
`;

async function gradeClass(students) {
  const files = Object.entries(students).flatMap(([student, changed]) =>
    Object.entries({ ...RIGHT, ...changed })
      .filter(([, text]) => text !== undefined)
      .map(([name, text]) => [`c/${student}/${name}`, text]),
  );
  const cwd = folderWith({
    ...Object.fromEntries(files),
    'a.yaml': ASSIGNMENT,
    's/1.in': '',
    's/1.out': '',
    'provided/given.h': 'static int given;\n',
  });
  const { stdout } = await run('tilegames', 'grade a.yaml --class c --format json'.split(' '), {
    cwd,
  });
  return {
    cwd,
    ...Object.fromEntries(JSON.parse(stdout).submissions.map((each) => [each.name, each])),
  };
}

const thatAre = (wanted, { rules }) =>
  rules.filter(({ status }) => status === wanted).map(({ name }) => name);

describe.skipIf(!hasTools)('in a class', { timeout: 120_000 }, () => {
  test('each student loses just the rules that they break, by file and line', async () => {
    const students = Object.entries(STUDENTS);
    const graded = await gradeClass(
      Object.fromEntries(students.map(([name, [files]]) => [name, files])),
    );
    for (const [name, [, offences]] of students) {
      const { failures, doubts } = graded[name];
      const said = failures.map(({ rule, summary, notes }) => [
        rule,
        [summary, ...notes].join(' '),
      ]);
      const expected = Object.entries(offences).map(([rule, words]) => [
        rule,
        expect.stringMatching(words),
      ]);
      expect
        .soft([said, thatAre('untested', graded[name]), doubts], name)
        .toEqual([expected, [], []]);
    }
    expect([graded.right.score, graded.globals.score, graded.right.maxScore]).toEqual([
      10.5, 8.5, 10.5,
    ]);
    expect(existsSync(join(graded.cwd, 'c/right/left'))).toBe(false);
  });

  test('a script, source that cannot be parsed and a failed build are not guessed at', async () => {
    const { script, macros, unbuilt } = await gradeClass(OTHERS);
    expect(thatAre('broken', script)).toContain('c');
    expect(thatAre('untested', script)).toEqual([
      'struct',
      'no-globals',
      'main-only-calls',
      'two-files',
      'no-warnings',
    ]);
    expect(macros.doubts).toEqual([expect.stringMatching(/^game\.c:\d cannot be parsed/)]);
    expect(thatAre('broken', macros)).toEqual([]);
    expect(thatAre('broken', unbuilt)).toEqual(['runs']);
  });
});

test("a check's script has to be supplied, or each student could hand in their own", async () => {
  const cwd = folderWith({
    'a.yaml': 'checks:\n  style: sh style.sh',
    'style.sh': '',
    'c/ann/a': '',
  });
  expect(await run('tilegames', ['grade', 'a.yaml', '--class', 'c'], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/a\.yaml:2: checks: style: .* "style\.sh"/),
  });
});
