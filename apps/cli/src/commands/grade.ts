import { Stop, warn } from '@tilegames/console/trouble';
import { GENERATORS, type GeneratorName } from '@tilegames/engine/mines';
import type { BuiltIn } from '@tilegames/grader';
import {
  DEFAULT_TIMEOUT,
  FORMATS,
  MATCHES,
  PROMPTS,
  RANGES,
  type Options,
} from '@tilegames/grader/options';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { choice, examples, integer, seed } from './options.ts';

interface Flags extends Partial<Options> {
  readonly update?: boolean;
}

/** The flags that `grade` and `cases` share. */
export function addGenerateOptions(command: Command): Command {
  return command
    .option('--generate <N>', 'add N random games', integer(...RANGES.generate))
    .option('--seed <N>', 'the seed of the random games', seed, 1);
}

export function addGrade(program: Command): void {
  const command = program
    .command('grade')
    .summary('grade a console program, and say which rule it breaks')
    .description(
      'Grade a console program. A SUITE is a built-in one, or a file or folder of cases.\n' +
        'With an assignment file, give no program. Options overrule the file.\n' +
        'A class is graded in a sandbox. A single program is taken to be your own, and is not.',
    )
    .usage('SUITE... [options] -- PROGRAM [ARG...]\n   or: tilegames grade FILE.yaml [options]')
    .argument('[words...]')
    .option('--match <HOW>', `how to compare: ${MATCHES.join(', ')}`, choice(MATCHES), 'exact')
    .option(
      '--tolerance <E>',
      'accept a number that is within E, absolutely or relatively',
      tolerance,
    )
    .option('--ignore-case', 'take capital and small letters for the same')
    .option('--case <NAME>', 'run only this case; may be repeated', repeated);
  addGenerateOptions(command)
    .option('--rand <SYSTEM>', `whose rand to expect: ${GENERATORS.join(', ')}`, choice(GENERATORS))
    .option(
      '--timeout <S>',
      'seconds of work for each case, and for each pause',
      seconds,
      DEFAULT_TIMEOUT,
    )
    .option(
      '--memory <MB>',
      'megabytes of memory for each run (default: 2048)',
      integer(...RANGES.memory),
    )
    .option('--sandbox', 'confine a single program too, with bubblewrap (Linux only)')
    .option('--no-sandbox', 'do not confine a class: its programs can do whatever you can')
    .option('--allow <PATH>', 'let a confined program read this; may be repeated', repeated)
    .option('--env <NAME[=VALUE]>', 'give the program this variable; may be repeated', repeated)
    .option('--files <DIR>', 'lay these files over each submission, before the build')
    .option('--prompts <HOW>', 'with "any", do not compare prompts', choice(PROMPTS))
    .option('--user <NAME>', 'as root, run programs as this user, in place of the sandbox')
    .option('--jobs <N>', 'cases at a time (default: one for each core)', integer(1, 256))
    .addOption(
      new Option('--update', "write the suite's expected output from the program").conflicts([
        'class',
        'generate',
        'rand',
        'format',
        'out',
        'rubric',
        'only',
        'feedback',
        'gradebook',
        'results',
        'roster',
      ]),
    )
    .addOption(
      new Option('--show <CASE>', 'print one whole run, and how to debug it').conflicts([
        'class',
        'case',
        'update',
        'format',
      ]),
    )
    .addOption(
      new Option('--watch', 'grade again on each save, failures first').conflicts([
        'class',
        'update',
        'show',
      ]),
    )
    .option('--format <FORMAT>', FORMATS.join(', '), choice(FORMATS))
    .option('--out <FILE>', 'write a report there, by its extension; may be repeated', repeated)
    .option('--build <COMMAND>', 'run this first, in a copy of the submission')
    .option('--rubric <FILE>', "points, hidden cases and the course's wording, in YAML")
    .option('--class <DIR|ZIP>', 'grade subfolders, or a Canvas, Moodle or Gradescope download')
    .option('--results <DIR>', "keep the class's grades there, with all that is made from them")
    .option('--roster <FILE>', "Canvas's gradebook export or Moodle's grading worksheet")
    .option('--only <NAME>', 'grade only this student, by name or id; may be repeated', repeated)
    .option('--gradebook <FILE>', 'write the scores as a CSV file for the course system')
    .option('--feedback <DIR>', 'write a page for each student there')
    .addHelpText(
      'after',
      examples({
        'tilegames grade mine_sweeper -- ./mine_sweeper.out': 'check your own Minesweeper',
        'tilegames grade fifteen --class submissions.zip --build make --results graded -- ./fifteen':
          'grade a class',
        'tilegames grade hw3/assignment.yaml --class submissions.zip --results graded':
          'grade a class by an assignment file',
        'tilegames grade tests --update -- python3 solution.py':
          'record the expected output of any assignment',
      }),
    )
    .action(async (words: string[], { update: isUpdate, ...flags }: Flags) => {
      // A flag's default must not overrule the assignment file.
      const typed = Object.entries(flags).filter(
        ([name]) => command.getOptionValueSource(name) === 'cli',
      );
      const given = { ...Object.fromEntries(typed), ...readWords(words, flags) };
      const { grade, update } = await import('@tilegames/grader');
      const builtIn = await loadBuiltIn();
      if (isUpdate) await update(given, builtIn);
      else process.exitCode = await grade(given, builtIn);
      const late = command.options.find(({ long }) => given.command?.includes(long!));
      if (late && process.exitCode)
        warn(
          `${late.long!} stands after --, so it went to the program. If it is for the grader, put it before`,
        );
    });
  listSuitesInHelp(program, command);
}

export async function loadBuiltIn(): Promise<BuiltIn> {
  const { assignments } = await import('../assignments/index.ts');
  return {
    rands: GENERATORS,
    assignments: (rand, wording) => assignments(rand as GeneratorName | undefined, wording),
  };
}

/** The assignments are loaded only for a command that needs them. */
export function listSuitesInHelp(program: Command, command: Command): void {
  program.hook('preSubcommand', async (_, chosen) => {
    if (chosen !== command) return;
    const suites = (await loadBuiltIn()).assignments().map(({ suite }) => suite);
    command.addHelpText('after', `\nBuilt-in suites: ${suites.join(', ')}`);
  });
}

/** The assignment file, the suites and the program, as far as they are given. */
function readWords(words: readonly string[], flags: Flags): Partial<Options> {
  const forClass = (['only', 'results', 'roster', 'gradebook', 'feedback'] as const).find(
    (flag) => flag in flags,
  );
  if (forClass && flags.class === undefined) throw new Stop(2, `--${forClass} needs --class`);
  if (flags.sandbox && flags.user !== undefined)
    throw new Stop(2, '--user cannot go with --sandbox');

  // `markProgram` has put this before a program.
  const dashes = words.includes('--') ? words.indexOf('--') : words.length;
  const [named, command] = [words.slice(0, dashes), words.slice(dashes + 1)];
  const assignment = /\.ya?ml$/i.test(named[0] ?? '') ? named.shift() : undefined;
  if (assignment !== undefined && flags.rubric !== undefined) {
    throw new Stop(2, `${assignment} takes the place of --rubric; give only one of them`);
  }
  if (assignment === undefined && (!command[0] || named.length === 0)) {
    throw new Stop(
      2,
      'give a suite, then -- and a program, as in: tilegames grade tests -- ./a.out ' +
        '(in PowerShell, write "--" with its quotes). ' +
        'Or give an assignment file, as in: tilegames grade assignment.yaml',
    );
  }
  return {
    ...(assignment !== undefined && { assignment, rubric: assignment }),
    ...(named.length > 0 && { suites: named }),
    ...(command[0] && { command }),
  };
}

function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function tolerance(text: string): number {
  const value = Number(text);
  if (text.trim() && Number.isFinite(value) && value >= 0) return value;
  throw new InvalidArgumentError('It must be a number of 0 or more, such as 1e-6.');
}

function seconds(text: string): number {
  const value = Number(text);
  const [min, max] = RANGES.timeout;
  if (value >= min && value <= max) return value;
  throw new InvalidArgumentError(`It must be a number of seconds from ${min} to ${max}.`);
}
