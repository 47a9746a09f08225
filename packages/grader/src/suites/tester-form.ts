import { basename, dirname, join, resolve } from 'node:path';
import { inputOf, TranscriptError } from '@tilegames/transcript';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { makeCase } from '../model/assignment.ts';
import { readText, storeText } from './case-file.ts';
import {
  apart,
  readExitCode,
  storeAnswer,
  unpaired,
  type Parts,
  type Reading,
  type Stored,
  type SuiteForm,
} from './form.ts';
import { named } from './listing.ts';
import { ARGUMENTS_FILE, statedArguments } from './tester-arguments.ts';

/** `Tests/N-test.txt` with the arguments and the input, and `Solutions/N-sol.txt` with the output. */
export const TESTER: SuiteForm = {
  placeOf(file) {
    const [, name, kind] = /^(.+)-(test|sol|exit)\.txt$/is.exec(basename(file)) ?? [];
    if (name === undefined) return undefined;
    const part = kind!.toLowerCase();
    const isNested = part === 'test' && nameOf(dirname(file)) === 'tfiles';
    const folder = join(dirname(file), isNested ? '..' : '.');
    const isHome = nameOf(folder) === (part === 'test' ? 'tests' : 'solutions');
    // Beside `tfiles`, a file with the name of a test is data for the tests.
    const isData = isHome && part === 'test' && !isNested && named(folder, 'tfiles').length > 0;
    return isHome && !isData ? { stem: join(folder, '..', name), part } : undefined;
  },

  foldersOf: (home) => [
    ...named(home, 'Tests').flatMap((tests) => [tests, ...named(tests, 'tfiles')]),
    ...named(home, 'Solutions'),
  ],

  open(all, reading) {
    const home = dirname(all[0]!.stem);
    const tests = all.filter(({ files }) => files.test);
    const hasArguments = statedArguments(home) ?? inferArguments(home, tests, reading);
    const [solutions = join(home, 'Solutions')] = named(home, 'Solutions');
    const testFolder = tests[0] ? dirname(tests[0].files.test!) : join(home, 'Tests');
    return (parts) => {
      if (parts.files.test) return read(parts, hasArguments, solutions);
      const test = join(testFolder, `${basename(parts.stem)}-test.txt`);
      reading.warn(unpaired(Object.values(parts.files), test));
      return undefined;
    };
  },

  // The instructor's tester knows its cases by number.
  format(testCase, index) {
    const { name, args, assignment } = testCase;
    if (args.some((argument) => argument !== argument.trim() || /[\r\n]/.test(argument))) {
      throw new Stop(2, `the tester form cannot hold the whitespace in the arguments of ${name}`);
    }
    return [
      ...(index === 0 && !assignment ? storeText(ARGUMENTS_FILE, 'yes\n') : []),
      ...storeText(`Tests/${index}-test.txt`, [args.length, ...args, inputOf(testCase)].join('\n')),
      ...storeAnswer(testCase, `Solutions/${index}-sol.txt`, `Solutions/${index}-exit.txt`),
    ];
  },
};

function nameOf(folder: string): string {
  return basename(resolve(folder)).toLowerCase();
}

function read({ stem, files }: Parts, hasArguments: boolean, solutions: string): Stored {
  const test = files.test!;
  const {
    sol: solution = join(solutions, `${basename(stem)}-sol.txt`),
    exit = join(solutions, `${basename(stem)}-exit.txt`),
  } = files;
  const text = readText(test);
  const parsed = hasArguments ? parseTest(text, test) : { args: [], input: text };
  if (parsed instanceof TranscriptError) throw parsed;
  return {
    stem,
    case: makeCase(stem, {
      args: parsed.args,
      dialogue: apart(parsed.input, files.sol ? readText(solution) : ''),
      exitCode: readExitCode(files.exit),
    }),
    missing: files.sol ? undefined : { file: solution, beside: test },
    exitAdvice: (exitCode) => `put ${exitCode} in ${exit}`,
    rewrite: (updated) => storeAnswer(updated, solution, exit),
  };
}

/** Either all of the tests have arguments or none has, but input may well look like them. */
function inferArguments(home: string, tests: readonly Parts[], reading: Reading): boolean {
  const isUnfit = ({ files }: Parts): boolean =>
    parseTest(readText(files.test!), files.test!) instanceof TranscriptError;
  const [unfit, fit] = [tests.find(isUnfit), tests.filter((each) => !isUnfit(each))];
  if (fit.length === 0) return false;
  if (fit.some((each) => reading.isKnown(read(each, true, home).case))) return true;

  const advice = `Put the assignment's tester.py in ${home}, or write yes or no in ${join(home, ARGUMENTS_FILE)}`;
  const folder = dirname(fit[0]!.files.test!);
  if (!unfit) {
    throw new Stop(2, `cannot tell whether the tests in ${folder} start with arguments. ${advice}`);
  }
  reading.warn(
    `reading the tests in ${folder} as input alone, since ${unfit.files.test!} does not start with arguments. ${advice}`,
  );
  return false;
}

/** The number of arguments, then one on each line, then standard input. Or else why it is not. */
export function parseTest(
  text: string,
  file: string,
): { args: string[]; input: string } | TranscriptError {
  const [first = ''] = text.split('\n', 1);
  if (!/^\d+$/.test(first.trim())) {
    return new TranscriptError(file, 1, `expected the number of arguments, not ${quote(first)}`);
  }
  const count = Number(first);
  const lines = text.replace(/\n$/, '').split('\n', Math.min(count, text.length) + 1);
  if (lines.length <= count) {
    const problem = `the file ends after ${lines.length - 1} of its ${count} arguments`;
    return new TranscriptError(file, lines.length, problem);
  }
  const args = lines.slice(1).map((line) => line.trim());
  return { args, input: text.slice(lines.join('\n').length + 1) };
}
