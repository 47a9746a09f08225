// Two assignments that the grader knows nothing of. Their solutions are damaged mechanically, one
// place at a time, and handed in as a class.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderWith } from '../grade/cli.ts';
import { run } from '../programs.ts';

/** Python itself. A version manager's stand-in would take most of each run's time. */
const PYTHON = String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim();
const env = { PATH: dirname(PYTHON) + delimiter + process.env.PATH };

const SWAPS = {
  ' < ': [' <= '],
  ' <= ': [' < '],
  ' > ': [' >= '],
  ' >= ': [' > '],
  ' == ': [' != '],
  ' != ': [' == '],
  ' + ': [' - '],
  ' - ': [' + '],
  ' * ': [' + '],
  ' / ': [' % '],
  ' += ': [' -= ', ' = '],
  ' -= ': [' += '],
  ' %= ': [' -= '],
  ' && ': [' || '],
  ' and ': [' or '],
  ' or ': [' and '],
  '--;': ['++;'],
};

/** What a line may become: another operator, another number, another word, or nothing. */
function damagesTo(line, nothing) {
  const pieces = /"[^"]*"|(?<![\w.])\d+\b| (?:[-+*/%<>=!&]{1,2}|and|or) |--;/g;
  const changed = [...line.matchAll(pieces)].flatMap(({ 0: piece, index }) => {
    let others = SWAPS[piece] ?? [];
    if (/^\d/.test(piece)) others = [Number(piece) + 1, Number(piece) - 1];
    if (/^"[A-Z][a-z]/.test(piece)) others = [piece.replace(/[a-z]/, 'x')];
    return others.map((each) => line.slice(0, index) + each + line.slice(index + piece.length));
  });
  const isStatement = /^ +[\w>.-]+(\(.*\)| [-+%]= .*|--);?$/.test(line);
  return isStatement ? [...changed, line.replace(/\S.*/, nothing)] : changed;
}

/** A line's rule is the one that its block announces, or that the block does which it guards. */
function ruleOf(lines, at) {
  const announced = (line = '') => /^ +rule\("(.+)"\)/.exec(line)?.[1];
  const depthOf = (line) => line.search(/\S|$/);
  if (/\b(if|elif) /.test(lines[at]) && announced(lines[at + 1])) return announced(lines[at + 1]);
  let depth = depthOf(lines[at]);
  for (let above = at - 1; depth > 0; above--) {
    if (announced(lines[above]) && depthOf(lines[above]) <= depth) return announced(lines[above]);
    depth = Math.min(depth, depthOf(lines[above]));
  }
  return undefined;
}

function mutantsOf(source, nothing) {
  const lines = source.split('\n');
  return lines.flatMap((line, at) =>
    /rule|^(#|import|def )|\/\*/.test(line)
      ? []
      : damagesTo(line, nothing).map((damaged) => ({
          change: damaged.trim() === nothing ? `without ${line.trim()}` : damaged.trim(),
          rule: ruleOf(lines, at),
          // Students' programs name no rules.
          text: lines
            .with(at, damaged)
            .join('\n')
            .replace(/(f?printf?\((stderr, )?"rule:).*?\)/, nothing),
        })),
  );
}

const linesOf = (line, last) =>
  fc.array(line, { maxLength: 60, size: 'max' }).map((lines) => [...lines, ...last, ''].join('\n'));

/** The witnesses are valid input that does not come from the assignments' own generators. */
const ASSIGNMENTS = {
  C: {
    folder: '../../../../examples/vending-machine',
    file: 'vending.c',
    nothing: ';',
    start(cwd) {
      execFileSync('cc', ['-w', '-o', 'vending', 'vending.c'], { cwd });
      return ['./vending'];
    },
    witness: fc.tuple(
      fc.tuple(fc.integer({ min: 1, max: 4 })),
      linesOf(
        fc.oneof(
          fc.constantFrom(5, 10, 25, 100).map((coin) => `coin ${coin}`),
          fc.nat(110).map((coin) => `coin ${coin}`),
          fc.constantFrom('buy gum', 'buy tea', 'buy soup', 'buy it', 'list', 'refund', 'what'),
        ),
        ['quit'],
      ),
    ),
  },
  Python: {
    folder: 'hangman',
    file: 'hangman.py',
    nothing: 'pass',
    start: () => [PYTHON, '-S', 'hangman.py'],
    witness: fc.tuple(
      fc.tuple(fc.stringMatching(/^[a-h]{1,7}$/), fc.integer({ min: 1, max: 9 })),
      linesOf(fc.stringMatching(/^([a-k?]|[a-k?1]{0,2})$/), [...'abcdefgh']),
    ),
  },
};

function differs({ file, start, witness }, original, mutant) {
  const [right, damaged] = [original, mutant].map((text) => {
    const cwd = folderWith({ [file]: text });
    const [program, ...words] = start(cwd);
    return ([args, input]) => {
      const options = { cwd, input, encoding: 'utf8', timeout: 20_000 };
      const { stdout, status } = spawnSync(program, [...words, ...args.map(String)], options);
      return `${status} ${stdout}`;
    };
  });
  return fc
    .sample(witness, { seed: 23, numRuns: 200 })
    .some((each) => right(each) !== damaged(each));
}

test.each(Object.entries(ASSIGNMENTS))(
  'damage to a solution in %s is caught, blamed on its rule, and shown in a few lines',
  async (language, assignment) => {
    const { file, nothing } = assignment;
    const folder = join(import.meta.dirname, assignment.folder);
    const source = readFileSync(join(folder, 'solution', file), 'utf8');
    const mutants = mutantsOf(source, nothing);
    const cwd = folderWith(
      Object.fromEntries(mutants.map(({ text }, n) => [`c/${n}/${file}`, text])),
    );
    const build = language === 'C' ? ['--build', 'cc -w -o vending vending.c'] : [];
    const flags = ['--class', 'c', '--format', 'json', ...build];
    const { stdout } = await run(
      'tilegames',
      ['grade', join(folder, 'assignment.yaml'), ...flags],
      { cwd, env },
    );

    const graded = JSON.parse(stdout).submissions.filter(({ obstacle }) => !obstacle);
    const results = graded.map(({ name, failures, failed }) => ({
      ...mutants[name],
      failed,
      failures: failures.filter(({ example }) => example.input !== ''),
    }));
    const caught = results.filter(({ failed }) => failed > 0);
    const missed = results.filter(
      ({ failed, text }) => !failed && differs(assignment, source, text),
    );
    const withRule = caught.filter(({ rule }) => rule);
    const misblamed = withRule.filter(({ rule, failures }) =>
      failures.some((each) => each.rule !== rule),
    );
    const lengths = caught
      .flatMap(({ failures }) =>
        failures.map(({ example }) => example.input.split('\n').length - 1),
      )
      .sort((a, b) => a - b);
    const median = lengths[lengths.length >> 1];

    const blamed = ({ change, rule, failures }) =>
      `${change}: ${rule}, not ${failures.map((each) => each.rule)}`;
    console.log(
      [
        `${language}: ${caught.length} of ${caught.length + missed.length} mutants are caught`,
        ...missed.map(({ change }) => `  ${change}`),
        `${withRule.length - misblamed.length} of ${withRule.length} on a rule's lines are blamed on it alone`,
        ...misblamed.map((each) => `  ${blamed(each)}`),
        `The median counterexample has ${median} lines`,
      ].join('\n'),
    );
    expect(caught.length).toBeGreaterThan(40);
    expect(caught.length / (caught.length + missed.length)).toBeGreaterThanOrEqual(0.98);
    expect(misblamed.length / withRule.length).toBeLessThanOrEqual(0.1);
    expect(median).toBeLessThanOrEqual(10);
  },
  1_800_000,
);
