// The keys of an assignment file, and what each may hold. docs/grading-reference.md describes them.
import { quote, suggest } from '@tilegames/console/text';
import * as v from 'valibot';
import { MATCHES, PROMPTS, RANGES } from '../model/options.ts';

const SOURCE_RULES = [
  'c',
  'struct',
  'no-globals',
  'main-only-calls',
  'two-files',
  'no-warnings',
  'make-clean',
] as const;
export type SourceRule = (typeof SOURCE_RULES)[number];

export interface Check {
  readonly run: string;
  readonly text?: string | undefined;
}

/** Each is optional. Paths are as the file gives them. */
export type Keys = v.InferOutput<typeof KEYS>;

type Schema<Value> = v.GenericSchema<unknown, Value>;

const MAX_POINTS = 999_999;
/** The columns that `marks.csv` has besides those of the manual marks. */
const MARKS_COLUMNS = ['id', 'name', 'late', 'adjust', 'comment'];

function advise(word: string, choices: readonly string[]): string {
  const near = suggest(word, choices);
  return near ? `Did you mean ${near}?` : `There are ${choices.join(', ')}.`;
}

function text(message: string): Schema<string> {
  return v.pipe(v.string(message), v.trim(), v.nonEmpty(message));
}

function oneOf<const Choice extends string>(choices: readonly Choice[]): Schema<Choice> {
  return v.pipe(
    v.string(`it must be one of ${choices.join(', ')}`),
    v.toLowerCase(),
    v.picklist(
      choices,
      ({ input }) => `${quote(String(input))} is not known. ${advise(String(input), choices)}`,
    ),
  );
}

function number(
  [min, max]: readonly [number, number],
  what: string,
  whole = false,
): Schema<number> {
  const message = `it must be ${what} from ${min} to ${max}`;
  return v.pipe(
    v.string(message),
    v.regex(whole ? /^\d+$/ : /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i, message),
    v.transform(Number),
    v.check((value) => value >= min && value <= max, message),
  );
}

/** A list, of which a single item needs no brackets. */
function list<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.pipe(
    v.unknown(),
    v.transform((value): unknown => [value].flat()),
    v.array(item),
  );
}

function mapping<Value>(
  value: Schema<Value>,
  message: string,
  key: Schema<string> = v.pipe(v.string(message), v.nonEmpty('a key is empty')),
): Schema<Record<string, Value>> {
  return v.pipe(
    v.map(key, value, message),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}

/** Fixed keys. One with no value is as none. */
function keys<const Entries extends v.ObjectEntries>(
  entries: Entries,
  message: string,
): Schema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const names = Object.keys(entries);
  return v.pipe(
    v.map(v.string(message), v.unknown(), message),
    v.transform((map): unknown =>
      Object.fromEntries([...map].filter(([key, value]) => Boolean(value) || !names.includes(key))),
    ),
    v.strictObject(entries, ({ input }) =>
      typeof input === 'string'
        ? `there is no such key. ${advise(input, names)}`
        : 'this key is missing',
    ),
  );
}

/** Takes a plain value for `{ key: value }`, where `keyFor` gives the key. */
function shorthand<Value>(keyFor: (value: string) => string, full: Schema<Value>): Schema<Value> {
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === 'string' ? new Map([[keyFor(value), value]]) : value)),
    full,
  );
}

const COMMAND = text('it must be a command. One that starts with [ or { needs quotes');
const FOLDER = text('it must be the path of a folder');
const SENTENCE = text('it must be a sentence. One with a colon in it needs quotes');
const POINTS = number([0, MAX_POINTS], 'a number of points');
const NAME = v.pipe(
  v.string('a name must be a word'),
  v.regex(/^[^\s*]+$/, 'a name must be one word, such as win-diagonal'),
);
const VARIABLE = 'it must be NAME or NAME=VALUE';

const OPTIONAL = {
  version: v.picklist(['1', '2'], 'only 1 and 2 are known; a newer tilegames may read it'),
  title: text('it must be a line of text. One with a colon in it needs quotes'),

  suite: list(text('it must be a built-in suite or a folder, or a list of them')),
  build: COMMAND,
  run: COMMAND,
  files: FOLDER,
  match: oneOf(MATCHES),
  tolerance: number(RANGES.tolerance, 'a number'),
  'ignore-case': v.pipe(
    oneOf(['true', 'false', 'yes', 'no']),
    v.transform((word) => word === 'true' || word === 'yes'),
  ),
  prompts: oneOf(PROMPTS),
  timeout: number(RANGES.timeout, 'a number of seconds'),
  memory: number(RANGES.memory, 'a whole number of megabytes', true),
  rand: v.pipe(text('it must be the name of a system'), v.toLowerCase()),
  seed: number(RANGES.seed, 'a whole number', true),
  allow: list(text('it must be a path, or a list of paths')),
  env: v.pipe(
    v.unknown(),
    v.transform((value) =>
      value instanceof Map && [...value].flat().every((each) => typeof each === 'string')
        ? [...value].map((pair) => pair.join('='))
        : value,
    ),
    list(v.pipe(v.string(VARIABLE), v.regex(/^[A-Za-z_]\w*(=|$)/, VARIABLE))),
  ),

  solution: FOLDER,
  generate: shorthand(
    (value) => (/^[-+\d.]+$/.test(value) ? 'count' : 'run'),
    keys(
      {
        run: v.optional(COMMAND),
        count: v.optional(number(RANGES.generate, 'a whole number', true)),
      },
      'it must be like { run: python3 games.py, count: 200 }',
    ),
  ),
  checker: COMMAND,

  rules: mapping(SENTENCE, 'it must be names with their sentences, one on each line', NAME),
  source: list(oneOf(SOURCE_RULES)),
  checks: mapping<Check>(
    shorthand(
      () => 'run',
      keys(
        { run: COMMAND, text: v.optional(SENTENCE) },
        'it must be like { run: test -f Readme.txt, text: Hand in a Readme.txt. }',
      ),
    ),
    'it must be names with their commands, one on each line',
    NAME,
  ),
  points: mapping(POINTS, 'it must be names with their points, such as { flood: 3 }'),
  hidden: list(text('it must be a list of names, such as [secret-*, large]')),
  wording: mapping(
    v.string('it must be a text, in quotes'),
    'it must be texts with their replacements, such as { "win!": "ftw!" }',
  ),

  manual: v.pipe(
    mapping(
      POINTS,
      'it must be names with the most points for each, such as { design: 30 }',
      text('a mark needs a name'),
    ),
    v.check(
      (marks) => {
        const columns = [...MARKS_COLUMNS, ...Object.keys(marks).map((name) => name.toLowerCase())];
        return new Set(columns).size === columns.length;
      },
      `each mark needs a column of its own in marks.csv, beside ${MARKS_COLUMNS.join(', ')}`,
    ),
  ),
  late: v.pipe(
    v.string('it must be a percentage, such as 10%'),
    v.regex(/%$/, 'it must be a percentage, such as 10%'),
    v.transform((share): unknown => share.slice(0, -1).trim()),
    number([0, 100], 'a percentage'),
    v.transform((percent) => percent / 100),
  ),
  total: number([0.01, MAX_POINTS], 'a number of points'),
};

export const KEYS = keys(
  v.partial(v.object(OPTIONAL)).entries,
  'expected keys with their values, such as suite: tests',
);
