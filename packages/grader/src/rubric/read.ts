// The file of `--rubric`. docs/grading-rubrics.md gives its format.
import { nameOf, readText } from '@tilegames/console/files';
import { quote, suggest } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import * as v from 'valibot';
import type { Assignment } from '../model/assignment.ts';
import type { Options } from '../model/options.ts';

export interface Rubric {
  /** How messages name it. */
  readonly file: string;
  readonly title?: string | undefined;
  /** By the name of a rule or a case, which may use `*`. */
  readonly points: Readonly<Record<string, number>>;
  readonly hidden: readonly string[];
  /** The course's texts, by those of the built-in assignment that they replace. */
  readonly wording: Readonly<Record<string, string>>;
}

const MAX_MEGABYTES = 1;

/** Every value is read as text, so that `01` and `no` stay names. A key with no value is as none. */
const optional = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> =>
  v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => (value === '' ? undefined : value)),
      v.optional(schema),
    ),
  );

const mapping = <Value>(
  value: v.GenericSchema<string, Value>,
  message: string,
): v.GenericSchema<unknown, Record<string, Value>> =>
  v.pipe(
    v.map(v.pipe(v.string(message), v.nonEmpty('a key is empty')), value, message),
    v.transform((entries) => Object.fromEntries(entries)),
  );

const NUMBER = 'it must be a number of points from 0 to 999999, such as 2 or 0.5';
const NAMES = 'it must be a list of names, such as [secret-*, large]';

const FIELDS = {
  version: optional(v.literal('1', 'only version 1 is known; a newer tilegames may read it')),
  title: optional(v.pipe(v.string('it must be a line of text'), v.trim())),
  points: optional(
    mapping(
      v.pipe(
        v.string(NUMBER),
        v.regex(/^\+?(\d{1,6}(\.\d*)?|\.\d+)$/, NUMBER),
        v.transform(Number),
      ),
      'it must be names with their points, such as { flood: 3 }',
    ),
  ),
  hidden: optional(v.union([v.array(v.string()), v.string()], NAMES)),
  wording: optional(
    mapping(
      v.string('it must be a text, in quotes'),
      'it must be texts with their replacements, such as { "win!": "ftw!" }',
    ),
  ),
};

/** Without `--rubric`, gives one that changes nothing. Only its wording can be checked so early. */
export async function readRubric(
  { rubric: path, suites }: Pick<Options, 'rubric' | 'suites'>,
  assignments: readonly Assignment[],
): Promise<Rubric> {
  if (path === undefined) return { file: '', points: {}, hidden: [], wording: {} };
  const file = nameOf(path);
  const { document, lineOf } = await parseYaml(readText(path, MAX_MEGABYTES), file);
  const refuse = (keys: readonly unknown[], problem: string): Stop =>
    new Stop(2, `${file}:${lineOf(keys)}: ${problem}`);

  const keys = Object.keys(FIELDS);
  if (!(document instanceof Map)) throw refuse([], `expected keys, such as ${keys.join(', ')}`);
  const parsed = v.safeParse(v.strictObject(FIELDS), Object.fromEntries(document));
  if (!parsed.success) {
    const [{ type, message, path: steps = [] }] = parsed.issues;
    const where = steps.map(({ key }) => String(key));
    if (type !== 'strict_object') throw refuse(where, `${where.join(': ')}: ${message}`);
    const near = suggest(where[0]!, keys);
    const advice = near ? `Did you mean ${near}?` : `The keys are ${keys.join(', ')}.`;
    throw refuse(where, `there is no key ${quote(where[0]!)}. ${advice}`);
  }

  const { title, points = {}, hidden = [], wording = {} } = parsed.output;
  // A suite of files may be of any assignment.
  const named = assignments.filter(({ suite }) => suites.includes(suite));
  const meant = named.length === suites.length ? named : assignments;
  const texts = meant.flatMap((each) => each.texts ?? []);
  const unknown = Object.keys(wording).find((key) => !texts.some((text) => text.includes(key)));
  if (unknown !== undefined) {
    const whose = meant.map(({ suite }) => suite).join(' or ');
    const problem = `wording: ${whose} never prints ${quote(unknown)}. ${adviseOn(unknown, texts)}`;
    throw refuse(['wording', unknown], problem);
  }
  return { file, title, points, hidden: [hidden].flat(), wording };
}

/** The likeliest among the texts and their runs of whole words, or else all the texts. */
function adviseOn(key: string, texts: readonly string[]): string {
  const count = key.trim().split(/\s+/).length;
  const parts = texts.flatMap((text) => {
    const words = text.trim().split(' ');
    return words.map((_, start) => words.slice(start, start + count).join(' '));
  });
  const byLowerCase = new Map([...texts, ...parts].map((text) => [text.toLowerCase(), text]));
  const near = suggest(key, [...byLowerCase.keys()]);
  if (near) return `Did you mean ${JSON.stringify(byLowerCase.get(near))}?`;
  return `Its texts are ${texts.map((text) => JSON.stringify(text)).join(', ')}.`;
}

/** What lies behind many an error that YAML has only its own words for. */
const PITFALLS = [
  [/^```/m, '. Leave out the lines of backticks'],
  [/(^ *|:)\xa0/m, '. The file has a no-break space where YAML needs a plain one'],
  [/(^|[\s[{,])\*/, '. A name that starts with * needs quotes'],
] as const;

interface Parsed {
  readonly document: unknown;
  /** The line of the value under these keys. */
  readonly lineOf: (keys: readonly unknown[]) => number;
}

async function parseYaml(text: string, file: string): Promise<Parsed> {
  const { isNode, LineCounter, parseDocument } = await import('yaml');
  const lineCounter = new LineCounter();
  const parsed = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const lineOf = (keys: readonly unknown[]): number => {
    const node: unknown = parsed.getIn(keys, true);
    return lineAt(isNode(node) ? node.range?.[0] : 0);
  };
  const advice = PITFALLS.find(([sign]) => sign.test(text))?.[1] ?? '';
  const [error] = parsed.errors;
  if (error) {
    const line = lineAt(error.pos[0]);
    const where = `${file}:${line}: cannot read ${quote(text.split('\n')[line - 1]?.trim() ?? '')}`;
    const problem = error.code === 'MULTIPLE_DOCS' ? 'A second document starts' : error.message;
    throw new Stop(2, `${where}. ${problem}${advice}`);
  }
  try {
    return { document: parsed.toJS({ mapAsMap: true }) ?? new Map(), lineOf };
  } catch (thrown) {
    throw new Stop(2, `${file}: ${(thrown as Error).message}${advice}`);
  }
}
