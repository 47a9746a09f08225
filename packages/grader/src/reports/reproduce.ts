// The command lines that show a failure again: one with the grader, and one with the program alone.
import { inputOf } from '@tilegames/conformance';
import { printable } from '@tilegames/console/text';
import type { Case } from '../assignment.ts';
import { toBytes } from '../bytes.ts';
import { DEFAULT_TIMEOUT, type Options } from '../options.ts';
import type { Report } from '../results.ts';
import { isOnPath } from '../running/runner.ts';
import { formatCommand } from '../suites/shell-words.ts';

/** The name under which a page offers the input of a case. */
export const INPUT_FILE = 'input.txt';
const MAX_INLINE_INPUT = 8000;

export function reproducer(options: Options): Report['reproduce'] {
  const { suites, match, timeout, rubric, generate, seed, command } = options;
  const self = isOnPath('tilegames') ? 'tilegames' : process.argv[1]!;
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
    return formatCommand([
      ...[self, 'grade', ...suites, ...flagsOf(who), '--case', example.name],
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

/** A line of shell that runs a program on a case, with neither the grader nor the suite. */
export function ownCommand(command: readonly string[], testCase: Case): string {
  const settings = Object.entries(testCase.env).map(([name, value]) => `${name}=${value}`);
  const env = settings.length > 0 ? ['env', ...settings] : [];
  const run = formatCommand([...env, ...command, ...testCase.args]);
  const input = inputOf(testCase);
  if (input === '') return run;
  if (input.length > MAX_INLINE_INPUT) return `${run} < ${INPUT_FILE}`;
  return `printf '${input.replace(/^-|[^ -~]|['%\\]/gu, forPrintf)}' | ${run}`;
}

function forPrintf(character: string): string {
  if (character === '\n') return '\\n';
  if (/[\p{L}\p{N}]/u.test(character) && printable(character) === character) return character;
  return Array.from(toBytes(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(
    '',
  );
}
