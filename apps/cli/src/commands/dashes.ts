// Where the graded program starts in a call of `grade`. A `--` says so, but PowerShell drops that
// on its way to the script that npm installs.
import { Stop } from '@tilegames/console/trouble';
import type { Command } from 'commander';

/** Commander drops one `--`. The other reaches the command, among its words. */
const MARK = ['--', '--'];

/** The arguments of `grade`, with a mark before the program if there is one. */
export async function markProgram(args: readonly string[], grade: Command): Promise<string[]> {
  const dashes = args.indexOf('--');
  if (dashes >= 0) return args.toSpliced(dashes, 1, ...MARK);
  const start = await findProgram(args, grade);
  return start === undefined ? [...args] : args.toSpliced(start, 0, ...MARK);
}

/** The first word that is no suite, unless the call can be read in another way too. */
async function findProgram(args: readonly string[], grade: Command): Promise<number | undefined> {
  const optionOf = (arg: string): Command['options'][number] | undefined =>
    grade.options.find(({ long }) => long === arg.split('=')[0]);
  const words: number[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at]!;
    if (!arg.startsWith('-')) words.push(at);
    else if (optionOf(arg)?.required && !arg.includes('=')) at++;
  }
  // The first word is a suite, whatever it looks like.
  const later = words.slice(1);
  if (later.length === 0) return undefined;

  const { findOnPath, looksLikeSuite } = await import('@tilegames/grader');
  const { assignments } = await import('../assignments/index.ts');
  const builtIn = assignments();
  const mayBeProgram = (word: string): boolean =>
    !looksLikeSuite(word, builtIn) || findOnPath(word) !== undefined;
  const start = later.find((at) => mayBeProgram(args[at]!));
  if (start === undefined) return undefined;

  const [program = '', ...rest] = args.slice(start);
  const flag = rest.find((arg) => optionOf(arg) ?? arg === '--help');
  if (flag) throw unclear(`whether ${flag} is for the grader or for ${program}`);
  if (start !== later.at(-1) && looksLikeSuite(program, builtIn)) {
    throw unclear(`whether ${program} is a suite or the program`);
  }
  return start;
}

function unclear(what: string): Stop {
  return new Stop(
    2,
    `it is not clear ${what}. Put the suites and options first, then "--" and the program. ` +
      'PowerShell needs those quotes, as in: tilegames grade mine_sweeper "--" .\\a.exe',
  );
}
