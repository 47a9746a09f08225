// The instructor's tests start with their arguments only if the assignment takes any, and the tests
// themselves do not say whether it does. Two files beside them can.
import { Stop } from '@tilegames/console/trouble';
import { TranscriptError } from '@tilegames/transcript';
import { readText } from './case-file.ts';
import { named } from './listing.ts';

/** Ours. It holds `yes` or `no`, and goes before the instructor's own `tester.py`. */
export const ARGUMENTS_FILE = 'has-arguments.txt';

const STRING_OR_COMMENT = /("""|''')[^]*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2|#.*/g;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;
const ANSWERS = new Map([
  ['True', true],
  ['False', false],
  ['Tester.INPUT_STDIN', false],
]);

/** Whether the tests below `home` have arguments, if a file says so. */
export function statedArguments(home: string): boolean | undefined {
  const [file] = named(home, ARGUMENTS_FILE);
  if (file !== undefined) {
    const answer = readText(file).trim();
    if (/^(yes|no)$/i.test(answer)) return /^y/i.test(answer);
    throw new TranscriptError(file, 1, 'expected yes or no');
  }
  const [script] = [home, ...named(home, 'Tests')].flatMap((each) => named(each, 'tester.py'));
  if (script === undefined) return undefined;
  const source = readText(script);
  const other = lastCall(source).find((value) =>
    /^Tester\.(INPUT_CMDLINE|OUTPUT_FILE)$/.test(value),
  );
  if (other) throw new Stop(2, `${script} uses ${other}, and tilegames cannot run such tests`);
  return parseTesterScript(source);
}

/** Goes by the second argument of the last call of `Tester`. The script is never run. */
export function parseTesterScript(source: string): boolean | undefined {
  const values = lastCall(source);
  const value = values.find((each) => /^\w*args=(True|False)$/i.test(each))?.split('=')[1];
  return ANSWERS.get(value ?? values[1] ?? '');
}

function lastCall(source: string): string[] {
  const code = source.replace(STRING_OR_COMMENT, '');
  const [, ...calls] = code.split(/(?<!\bclass\s+)\bTester\s*\(/);
  const [list = ''] = calls.at(-1)?.replace(BRACKETED, '').split(')') ?? [];
  return list.replace(/[\s\\]/g, '').split(',');
}
