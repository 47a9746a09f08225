// The command line that shows a student a failure with their own program alone.
import { inputOf } from '@tilegames/conformance';
import { printable } from '@tilegames/console/text';
import type { Case } from '../assignment.ts';
import { toBytes } from '../bytes.ts';
import { formatCommand } from '../suites/shell-words.ts';

/** The name under which a page offers the input of a case. */
export const INPUT_FILE = 'input.txt';
const MAX_INLINE_INPUT = 8000;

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
