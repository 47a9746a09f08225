import { availableParallelism } from 'node:os';
import { Stop } from '@tilegames/console/trouble';
import { GENERATORS, type GeneratorName } from '@tilegames/engine/mines';
import { DEFAULT_TIMEOUT, FORMATS, MATCHES, PROMPTS, type Options } from '@tilegames/grader/options';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { choice, examples, integer, seed } from './options.ts';

interface Flags extends Omit<Options, 'suites' | 'command' | 'jobs'> {
  readonly jobs?: number;
  readonly rand?: GeneratorName;
  readonly update?: boolean;
}

/** The flags that `grade` and `cases` share. */
export function addGenerateOptions(command: Command): Command {
  return command
    .option('--generate <N>', 'add N random games', integer(0, 10_000))
    .option('--seed <N>', 'the seed of the random games', seed, 1);
}

export function addGrade(program: Command): void {
  const command = program
    .command('grade')
    .summary('grade a console program, and say which rule it breaks')
    .description(
      'Grade a console program. A SUITE is mine_sweeper, fifteen, or a file or folder of cases.\n' +
        'A class is graded in a sandbox. A single program is taken to be your own, and is not.',
    )
    .usage('SUITE... [options] -- PROGRAM [ARG...]')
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
    .option('--timeout <S>', 'seconds of work for each case, and for each pause', seconds, DEFAULT_TIMEOUT)
    .option(
      '--memory <MB>',
      'megabytes of memory for each run (default: 2048)',
      integer(16, 2 ** 20),
    )
    .option('--sandbox', 'confine a single program too, with bubblewrap (Linux only)')
    .option('--no-sandbox', "do not confine a class: its programs can do whatever you can")
    .option('--allow <PATH>', 'let a confined program read this; may be repeated', repeated)
    .option('--env <NAME[=VALUE]>', 'give the program this variable; may be repeated', repeated)
    .option('--files <DIR>', 'lay these files over each submission, before the build')
    .option('--prompts <HOW>', 'with "any", do not compare prompts', choice(PROMPTS))
    .addOption(
      new Option('--user <NAME>', 'as root, run the build and the program as this user').conflicts(
        'sandbox',
      ),
    )
    .option('--jobs <N>', 'cases at a time (default: one for each core)', integer(1, 256))
    .addOption(
      new Option('--update', "write the suite's expected output from the program").conflicts([
        'class',
        'build',
        'generate',
        'rand',
        'format',
        'out',
        'rubric',
        'only',
        'feedback',
        'gradebook',
      ]),
    )
    .option('--format <FORMAT>', FORMATS.join(', '), choice(FORMATS))
    .option('--out <FILE>', 'write a report there, by its extension; may be repeated', repeated)
    .option('--build <COMMAND>', 'run this first, in a copy of the submission')
    .option('--rubric <FILE>', "points, hidden cases and the course's wording, in YAML")
    .option('--class <DIR|ZIP>', 'grade subfolders, or a Canvas, Moodle or Gradescope download')
    .option('--only <NAME>', 'grade only this student, by name or id; may be repeated', repeated)
    .option('--gradebook <FILE>', 'write the scores as a CSV file for the course system')
    .option('--feedback <DIR>', 'write a page for each student there')
    .addHelpText(
      'after',
      examples({
        'tilegames grade mine_sweeper -- ./mine_sweeper.out': 'check your own Minesweeper',
        'tilegames grade fifteen --class submissions.zip --build make --out class.html -- ./fifteen':
          'grade a class',
        'tilegames grade tests --update -- python3 solution.py':
          'record the expected output of any assignment',
      }),
    )
    .action(async (words: string[], flags: Flags) => {
      const options = readOptions(words, flags);
      const { grade, loadCases, readRubric, update } = await import('@tilegames/grader');
      const { assignments } = await import('../assignments/index.ts');
      if (flags.update) return update(assignments(), options);

      const { rand = 'glibc' } = flags;
      const rubric = await readRubric(options, assignments(rand));
      // The rubric may name cases that `--case` leaves out, so `grade` is the one to choose.
      const loaded = loadCases(assignments(rand, rubric.wording), { ...options, case: [] });
      if (rand !== 'glibc' && !loaded.cases.some(({ assignment }) => assignment)) {
        throw new Stop(
          2,
          '--rand needs cases of mine_sweeper, as it makes their expected output anew',
        );
      }
      process.exitCode = await grade(loaded, rubric, options);
    });
}

function readOptions(words: readonly string[], flags: Flags): Options {
  // `markProgram` has seen to it that this is here.
  const dashes = words.indexOf('--');
  const command = dashes < 0 ? [] : words.slice(dashes + 1);
  const suites = words.slice(0, dashes);
  if (!command[0] || suites.length === 0) {
    throw new Stop(
      2,
      'give a suite, then -- and a program, as in: tilegames grade mine_sweeper -- ./a.out ' +
        '(in PowerShell, write "--" with its quotes)',
    );
  }
  const forClass = (['only', 'gradebook', 'feedback'] as const).find((flag) => flag in flags);
  if (forClass && flags.class === undefined) throw new Stop(2, `--${forClass} needs --class`);
  return { ...flags, suites, command, jobs: flags.jobs ?? availableParallelism() };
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
  if (value >= 0.01 && value <= 86_400) return value;
  throw new InvalidArgumentError('It must be a number of seconds from 0.01 to 86400.');
}
