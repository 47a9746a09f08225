import { basename, dirname, join, resolve } from 'node:path';
import { inputOf, outputOf, TranscriptError } from '@tilegames/conformance';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { makeCase } from '../assignment.ts';
import { apart, formatExitCode, readExitCode, readText, type SuiteLayout } from './layout.ts';

const FOLDERS = { test: 'Tests', sol: 'Solutions', exit: 'Solutions' } as const;

/** `Tests/N-test.txt` with the arguments and the input, and `Solutions/N-sol.txt` with the output. */
export const TESTER: SuiteLayout = {
  stemOf(file) {
    const [, name, kind] = /^(.+)-(test|sol|exit)\.txt$/is.exec(basename(file)) ?? [];
    const home = kind && FOLDERS[kind.toLowerCase() as keyof typeof FOLDERS].toLowerCase();
    const isHome = basename(dirname(resolve(file))).toLowerCase() === home;
    return isHome ? join(dirname(file), '..', name!) : undefined;
  },

  read(stem, list) {
    const locate = (kind: keyof typeof FOLDERS): { path: string; found?: string } => {
      const [root, wanted] = [dirname(stem), `${basename(stem)}-${kind}.txt`];
      const folder = join(root, list(root).get(FOLDERS[kind].toLowerCase()) ?? FOLDERS[kind]);
      const name = list(folder).get(wanted.toLowerCase());
      return { path: join(folder, name ?? wanted), found: name && join(folder, name) };
    };
    const [test, solution, exit] = [locate('test'), locate('sol'), locate('exit')];
    if (!test.found) {
      throw new TranscriptError(solution.found ?? exit.path, 1, `there is no ${test.path} for it`);
    }
    const { args, input } = parseTest(readText(test.path), test.path);
    return {
      stem,
      case: makeCase(stem, {
        args,
        dialogue: apart(input, solution.found ? readText(solution.path) : ''),
        exitCode: readExitCode(exit.found),
      }),
      missing: solution.found ? undefined : { file: solution.path, beside: test.path },
      exitAdvice: (exitCode) => `put ${exitCode} in ${exit.path}`,
      rewrite: (updated) => [
        [solution.path, outputOf(updated)],
        [exit.path, formatExitCode(updated)],
      ],
    };
  },

  // The instructor's tester knows its cases by number.
  format(testCase, index) {
    const { name, args } = testCase;
    if (args.some((argument) => argument !== argument.trim() || /[\r\n]/.test(argument))) {
      throw new Stop(2, `the tester layout cannot hold the whitespace in the arguments of ${name}`);
    }
    return [
      [`Tests/${index}-test.txt`, [args.length, ...args, inputOf(testCase)].join('\n')],
      [`Solutions/${index}-sol.txt`, outputOf(testCase)],
      [`Solutions/${index}-exit.txt`, formatExitCode(testCase)],
    ];
  },
};

/** The number of arguments, then one on each line, then standard input. */
export function parseTest(text: string, file: string): { args: string[]; input: string } {
  const [first = '', ...lines] = text.split('\n');
  if (!/^\d+$/.test(first.trim())) {
    throw new TranscriptError(file, 1, `expected the number of arguments, not ${quote(first)}`);
  }
  const [count, present] = [Number(first), lines.length - Number(lines.at(-1) === '')];
  if (count > present) {
    const problem = `the file ends after ${present} of its ${count} arguments`;
    throw new TranscriptError(file, present + 1, problem);
  }
  return { args: lines.splice(0, count).map((line) => line.trim()), input: lines.join('\n') };
}
