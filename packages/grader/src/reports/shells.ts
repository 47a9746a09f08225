// Command lines for people to type, in the shell that they have.
import { inputOf } from '@tilegames/transcript';
import { printable } from '@tilegames/console/text';
import type { Case } from '../model/assignment.ts';
import { toBytes } from '../host/bytes.ts';
import { host } from '../host/index.ts';
import { quoteWord } from '../host/unix.ts';

/** The name under which a page offers the input of a case. */
export const INPUT_FILE = 'input.txt';
const MAX_INLINE_INPUT = 8000;

interface Shell {
  /** A line that means these words, with control characters spelt out. */
  format(words: readonly string[]): string;
  /** The words that run one of our own scripts. */
  script(path: string): string[];
  /** A line that runs a program on a case, with neither the grader nor the suite. */
  ownCommand(command: readonly string[], testCase: Case): string;
  /** A line that writes the input of a case to `INPUT_FILE`. */
  saveInput(testCase: Case): string;
  /** For the end of such a line: a program that has lost its place in the input may print for ever. */
  readonly cutShort: string;
}

const SH: Shell = {
  format: (words) => words.map(forSh).join(' '),
  script: (path) => [path],
  ownCommand(command, testCase) {
    const settings = Object.entries(testCase.env).map(([name, value]) => `${name}=${value}`);
    const env = settings.length > 0 ? ['env', ...settings] : [];
    const run = SH.format([...env, ...command, ...testCase.args]);
    const input = inputOf(testCase);
    if (input === '') return run;
    if (input.length > MAX_INLINE_INPUT) return `${run} < ${INPUT_FILE}`;
    return `${printfOf(input)} | ${run}`;
  },
  saveInput: (testCase) => `${printfOf(inputOf(testCase))} > ${INPUT_FILE}`,
  cutShort: ' | head -c 10000',
};

function forSh(word: string): string {
  if (printable(word) === word) return quoteWord(word);
  return `$'${printable(word.replace(/['\\]/g, '\\$&'))}'`;
}

function printfOf(input: string): string {
  return `printf '${input.replace(/^-|[^ -~]|['%\\]/gu, forPrintf)}'`;
}

function forPrintf(character: string): string {
  if (character === '\n') return '\\n';
  if (/[\p{L}\p{N}]/u.test(character) && printable(character) === character) return character;
  return Array.from(toBytes(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(
    '',
  );
}

const POWERSHELL: Shell = {
  format: (words) => words.map(forPowerShell).join(' '),
  script: (path) => ['node', path],
  ownCommand(command, testCase) {
    const settings = Object.entries(testCase.env).map(
      ([name, value]) => `\${env:${name}} = ${inDoubleQuotes(value)}; `,
    );
    // Without the &, a first word in quotes is only a text.
    const run = POWERSHELL.format([...command, ...testCase.args]).replace(/^"/, '& "');
    const input = inputOf(testCase);
    const lines = input.length > MAX_INLINE_INPUT ? `Get-Content ${INPUT_FILE}` : asLines(input);
    return settings.join('') + (input === '' ? run : `${lines} | ${run}`);
  },
  saveInput: (testCase) => `${asLines(inputOf(testCase))} | Set-Content ${INPUT_FILE}`,
  cutShort: ' | Select-Object -First 500',
};

/** Each text that is piped to a program becomes a line. */
function asLines(input: string): string {
  return input
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map(inDoubleQuotes)
    .join(', ');
}

/** PowerShell drops a bare `--`, and cuts a word such as `-Da.b` in two. */
function forPowerShell(word: string): string {
  return /^(?!--$|-.*[.:])[\w./\\:+=-]+$/.test(word) ? word : inDoubleQuotes(word);
}

/** cmd reads these quotes too. To PowerShell, curly ones are quotes as well. */
function inDoubleQuotes(text: string): string {
  const escape = (character: string): string => {
    if (character === '"') return '""';
    if (/[$`“”„]/.test(character)) return `\`${character}`;
    if (printable(character) === character) return character;
    return character.replace(/[^]/g, (unit) => `$([char]${unit.charCodeAt(0)})`);
  };
  return `"${Array.from(text, escape).join('')}"`;
}

export const SHELLS = { sh: SH, powershell: POWERSHELL };
export const shell = SHELLS[host.shell];
