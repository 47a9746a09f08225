// The instructor's generator and checker. They are trusted, and run unconfined in the assignment's
// folder. Whatever goes wrong with one is the instructor's trouble, and nobody's grade.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { inputOf, outputOf } from '@tilegames/transcript';
import { toBytes } from '../host/bytes.ts';
import { remove } from '../host/files.ts';
import { host } from '../host/index.ts';
import type { Attempt } from '../model/assignment.ts';
import { CHECKER_CRASHED } from '../model/finding.ts';
import { linesOf } from '../model/lines.ts';
import { MEGABYTE, type Executed } from '../model/run.ts';
import { badEnding, crashOf, stderrExcerpt } from '../running/ending.ts';
import type { Executor } from '../running/executor.ts';
import { splitWords } from '../suites/shell-words.ts';

const LEAST_SECONDS = 10;
const MAX_REASON = 500;

export class OwnCommands {
  readonly #folder: string;
  readonly #executor: Executor;
  readonly #seconds: number;

  constructor(folder: string, executor: Executor, timeout: number) {
    this.#folder = folder;
    this.#executor = executor;
    this.#seconds = Math.max(LEAST_SECONDS, timeout);
  }

  /** What a generator makes of a seed. */
  async generate(line: string, seed: number): Promise<{ args: string[]; input: string }> {
    const run = await this.#run(line, [String(seed)]);
    const what = `the generator (${line} ${seed})`;
    if (run.exitCode !== 0) throw trouble(what, run);
    if (run.stdout === '') {
      throw new Stop(
        2,
        `${what} printed nothing. It should print a line of arguments, then the input`,
      );
    }
    const [first = '', ...rest] = linesOf(run.stdout.replaceAll('\r\n', '\n'));
    return { args: splitWords(first, what), input: rest.join('') };
  }

  /** Why a checker takes a run's output for wrong, or nothing if it is right. */
  async check(
    line: string,
    { case: testCase, run }: Pick<Attempt, 'case'> & { run: Pick<Executed, 'stdout'> },
  ): Promise<string | undefined> {
    const folder = this.#executor.temporary.makeFolder();
    try {
      const texts = { input: inputOf(testCase), expected: outputOf(testCase), output: run.stdout };
      const paths = Object.entries(texts).map(([name, text]) => {
        writeFileSync(join(folder, name), toBytes(text));
        return `"${join(folder, name)}"`;
      });
      const checked = await this.#run(line, paths);
      if (checked.exitCode === 0) return undefined;
      if (checked.exitCode !== 1)
        throw trouble(`in the case ${testCase.name}, the checker (${line})`, checked);
      // Python ends with 1 on any error too. Only an assertion is meant as a verdict.
      const error = crashOf(checked, 1) ? lastLineOf(checked) : '';
      if (error && !error.startsWith('Assertion'))
        return `${CHECKER_CRASHED} ${error}`.slice(0, MAX_REASON);
      // Of an error, the last line says what it was. Those before it would show the checker's source.
      const reason = checked.stdout.trim() || lastLineOf(checked) || 'The checker gave no reason.';
      return reason.replaceAll(join(folder, '/'), '').slice(0, MAX_REASON);
    } finally {
      remove(folder);
    }
  }

  async #run(line: string, args: readonly string[]): Promise<Executed> {
    const slot = await this.#executor.slots.take();
    const workspace = this.#executor.open(new Map());
    try {
      const job = {
        command: host.shellCommand([line.trim(), ...args].join(' ')),
        env: { PYTHONDONTWRITEBYTECODE: '1' },
        trustedIn: this.#folder,
        maxOutput: 16 * MEGABYTE,
        timeouts: { seconds: this.#seconds },
      };
      return await this.#executor.execute(job, workspace, slot);
    } finally {
      this.#executor.close(workspace);
      slot.release();
    }
  }
}

function lastLineOf({ stderr }: Executed): string {
  return stderr.trim().split('\n').at(-1)!;
}

function trouble(what: string, run: Executed): Stop {
  const ending = badEnding(run) ?? `exited with ${String(run.exitCode)}`;
  const said =
    run.end === 'exit'
      ? stderrExcerpt(run)
          .trim()
          .replace(/\s*\n\s*/g, ' | ')
      : '';
  return new Stop(2, `${what} ${ending}${said && `: ${said}`}`);
}
