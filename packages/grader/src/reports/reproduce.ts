// The command line with which the grader shows a failure again.
import { printable } from '@tilegames/console/text';
import { findOnPath } from '../host/lookup.ts';
import type { Options } from '../model/options.ts';
import type { Report } from '../model/results.ts';
import { shell } from './shells.ts';

type Value = string | number | boolean | readonly string[] | undefined;

/** `given` is what was typed. What the assignment file says need not be repeated. */
export function reproducer(given: Partial<Options>): Report['reproduce'] {
  const { assignment, suites = [], command, rubric, generate, seed } = given;
  const self = findOnPath('tilegames') ? ['tilegames'] : shell.script(process.argv[1]!);
  const flags: Record<string, Value> = {
    // An assignment file that names a random game is refused without these.
    ...(rubric !== undefined && { generate, seed }),
    rand: given.rand,
    match: given.match,
    tolerance: given.tolerance,
    'ignore-case': given.ignoreCase,
    prompts: given.prompts,
    timeout: given.timeout,
    memory: given.memory,
    sandbox: given.sandbox,
    'no-sandbox': given.sandbox === false,
    user: given.user,
    allow: given.allow,
    // A value may be a secret, so it is left to the reader's own environment.
    env: given.env?.map((setting) => setting.replace(/=.*/s, '')),
    rubric: assignment === undefined && rubric,
    files: given.files,
    build: given.build,
  };
  return ({ name }, { example, cases }) => {
    // A rule on source, or a check, has no case to run again.
    if (cases.length === 0) return undefined;
    const own = example.flags ?? [];
    const who = given.class !== undefined && {
      class: given.class,
      roster: given.roster,
      only: printable(name),
    };
    return shell.format([
      ...[...self, 'grade', ...(assignment === undefined ? [] : [assignment]), ...suites],
      ...flagsOf({ ...who, case: example.name }),
      ...own,
      ...flagsOf(flags, own),
      ...(command ? ['--', ...command] : []),
    ]);
  };
}

function flagsOf(
  values: Readonly<Record<string, Value>>,
  except: readonly string[] = [],
): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const flag = `--${name}`;
    if (value === undefined || value === false || except.includes(flag)) return [];
    return value === true ? [flag] : [value].flat().flatMap((each) => [flag, String(each)]);
  });
}
