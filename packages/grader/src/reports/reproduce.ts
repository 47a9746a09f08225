// The command line with which the grader shows a failure again.
import { printable } from '@tilegames/console/text';
import { DEFAULT_TIMEOUT, type Options } from '../model/options.ts';
import type { Report } from '../model/results.ts';
import { findOnPath } from '../host/lookup.ts';
import { shell } from './shells.ts';

export function reproducer(options: Options): Report['reproduce'] {
  const { suites, match, timeout, rubric, generate, seed, command } = options;
  const self = findOnPath('tilegames') ? ['tilegames'] : shell.script(process.argv[1]!);
  const flags = flagsOf({
    match: match !== 'exact' && match,
    tolerance: options.tolerance,
    'ignore-case': options.ignoreCase,
    timeout: timeout !== DEFAULT_TIMEOUT && timeout,
    memory: options.memory,
    sandbox: options.sandbox,
    rubric,
    build: options.build,
  });
  // A rubric that names a random game is refused without them.
  const games = rubric !== undefined && generate ? flagsOf({ generate, seed }) : [];
  return ({ name }, { example }) => {
    const own = example.flags ?? [];
    const who = options.class === undefined ? {} : { class: options.class, only: printable(name) };
    return shell.format([
      ...[...self, 'grade', ...suites, ...flagsOf(who), '--case', example.name],
      ...[...own, ...(own.includes('--generate') ? [] : games), ...flags],
      ...['--', ...command],
    ]);
  };
}

function flagsOf(
  values: Readonly<Record<string, string | number | boolean | undefined>>,
): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? [`--${name}`] : [`--${name}`, String(value)];
  });
}
