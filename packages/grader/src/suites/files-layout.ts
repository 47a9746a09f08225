import { closeSync, openSync, readSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inputOf, outputOf, TranscriptError } from '@tilegames/conformance';
import { makeCase } from '../assignment.ts';
import { formatCommand, splitWords } from './shell-words.ts';
import { apart, formatExitCode, readExitCode, readText, type SuiteLayout } from './layout.ts';

/** How ELF, Mach-O and scripts start. */
const PROGRAM_STARTS = ['7f454c46', 'cffaedfe', 'cafebabe', '23212f'];

/** `N.args`, `N.in` and `N.out`, side by side. */
export const FILES: SuiteLayout = {
  stemOf(file) {
    const [, stem, extension] = /^(.+)\.(args|in|out|exit)$/is.exec(file) ?? [];
    return extension === 'out' && isProgram(file) ? undefined : stem;
  },

  read(stem, list) {
    const names = list(dirname(stem));
    const [args, input, output, exit] = ['args', 'in', 'out', 'exit'].map((extension) => {
      const name = names.get(`${basename(stem)}.${extension}`.toLowerCase());
      return name && join(dirname(stem), name);
    });
    // Only a suite of programs that read nothing goes without input files.
    if (!input && (!args || [...names.keys()].some((name) => name.endsWith('.in')))) {
      const problem = `it has no ${basename(stem)}.in beside it; an empty one will do`;
      throw new TranscriptError(args ?? output ?? exit ?? stem, 1, problem);
    }
    return {
      stem,
      case: makeCase(stem, {
        args: args ? splitWords(readText(args), args) : [],
        dialogue: apart(input ? readText(input) : '', output ? readText(output) : ''),
        exitCode: readExitCode(exit),
      }),
      missing: output ? undefined : { file: `${stem}.out`, beside: input ?? args! },
      exitAdvice: (exitCode) => `put ${exitCode} in ${exit ?? `${stem}.exit`}`,
      rewrite: (updated) => [
        [output ?? `${stem}.out`, outputOf(updated)],
        [exit ?? `${stem}.exit`, formatExitCode(updated)],
      ],
    };
  },

  format: (testCase) => [
    [`${testCase.name}.args`, `${formatCommand(testCase.args, 'plain')}\n`],
    [`${testCase.name}.in`, inputOf(testCase)],
    [`${testCase.name}.out`, outputOf(testCase)],
    [`${testCase.name}.exit`, formatExitCode(testCase)],
  ],
};

/** `a.out` is often built right beside its cases. */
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
