import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { Stop } from '@tilegames/console/trouble';
import { inputOf } from '@tilegames/transcript';
import { quoteWord } from '../host/unix.ts';
import { makeCase } from '../model/assignment.ts';
import { readText, readUtf8, storeText } from './case-file.ts';
import {
  apart,
  readExitCode,
  storeAnswer,
  unpaired,
  type Parts,
  type Stored,
  type SuiteForm,
} from './form.ts';
import { answerInPair, pairedFoldersIn, placeInPair } from './paired-folders.ts';
import { splitWords } from './shell-words.ts';

/** How ELF, Mach-O and scripts start. */
const PROGRAM_STARTS = ['7f454c46', 'cffaedfe', 'cafebabe', '23212f'];

/** `N.args`, `N.in` and `N.out` or `N.ans`, side by side, or the input and the output in a folder each. */
export const FILES: SuiteForm = {
  placeOf(file) {
    const [, stem, extension] = /^(.+)\.(args|in|out|ans|exit|run)$/is.exec(file) ?? [];
    return (
      placeInPair(file) ??
      (stem === undefined ? undefined : { stem, part: extension!.toLowerCase() })
    );
  },

  foldersOf: (home) => [home, ...pairedFoldersIn(home)],

  open(all, { warn }) {
    // Only a suite of programs that read nothing goes without input files.
    const needsInput = all.some(({ files }) => files.in);
    const newAnswers = all.some(({ files }) => files.ans) ? 'ans' : 'out';
    return (parts) => {
      const { stem, files } = parts;
      if (files.run && Object.keys(files).length > 1) {
        throw new Stop(
          2,
          `${files.run} is a whole command line, as in OSTEP's tests, and tilegames runs none. ` +
            `Put the program's arguments in ${stem}.args, its standard input in ${stem}.in and ` +
            `its exit code in ${stem}.exit, and remove this file`,
        );
      }
      // `a.out` is often built right beside its cases.
      const program = !files.ans && files.out && isProgram(files.out) ? files.out : undefined;
      if (program && Object.keys(files).length === 1) return undefined;
      if (!files.in && (needsInput || !files.args)) {
        warn(unpaired(Object.values(files), `${stem}.in; an empty one will do`));
      } else if (program && statSync(program).mode & 0o111) {
        warn(`leaving out ${files.in ?? files.args!}: ${program} is a program; rename the case`);
      } else {
        return read(parts, newAnswers);
      }
      return undefined;
    };
  },

  format: (testCase) => [
    ...storeText(`${testCase.name}.args`, `${testCase.args.map(quoteWord).join(' ')}\n`),
    ...storeText(`${testCase.name}.in`, inputOf(testCase)),
    ...storeAnswer(testCase, `${testCase.name}.out`, `${testCase.name}.exit`),
  ],
};

function read({ stem, files }: Parts, newAnswers: 'ans' | 'out'): Stored {
  const { args, in: input, exit = `${stem}.exit` } = files;
  // Beside an `.ans`, Kattis has an `.out` only as an illustration.
  const found = files.ans ?? files.out;
  const output = found ?? (input && answerInPair(input)) ?? `${stem}.${newAnswers}`;
  return {
    stem,
    case: makeCase(stem, {
      args: args ? splitWords(readUtf8(args), args) : [],
      dialogue: apart(input ? readText(input) : '', found ? readText(found) : ''),
      exitCode: readExitCode(files.exit),
    }),
    missing: found ? undefined : { file: output, beside: input ?? args! },
    exitAdvice: (exitCode) => `put ${exitCode} in ${exit}`,
    rewrite: (updated) => storeAnswer(updated, output, exit),
  };
}

function isProgram(file: string): boolean {
  const start = Buffer.alloc(4);
  try {
    const fd = openSync(file, 'r');
    readSync(fd, start);
    closeSync(fd);
  } catch {
    // Reading it as a case will name the trouble.
  }
  return PROGRAM_STARTS.some((magic) => start.toString('hex').startsWith(magic));
}
