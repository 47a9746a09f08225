// Kattis and ICPC problems: which of their folders hold cases, which cases are secret, and how the
// problem wants its answers compared.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { readYaml, type Refuse } from '../host/yaml.ts';
import type { MatchOptions } from '../model/options.ts';

/** The folders of a problem's `data` that are there to try its validators. */
const VALIDATOR_DATA = /^(in)?valid_/;
/** The format's older and newer names. */
const GROUP_FILES = ['testdata.yaml', 'test_group.yaml'];
const FLAG_KEYS = ['validator_flags', 'output_validator_flags', 'output_validator_args'];
const VALIDATOR_FOLDERS = ['output_validators', 'output_validator'];

type Comparing = Partial<MatchOptions>;

/** The nearest `data` folder above a file, and the folder in it that leads to the file. */
function placeOf(file: string): { data: string; group: string | undefined } | undefined {
  const folders = dirname(resolve(file)).split(sep);
  const at = folders.lastIndexOf('data') + 1;
  return at > 0 ? { data: folders.slice(0, at).join(sep), group: folders[at] } : undefined;
}

/** Whether a case is in `data/secret`, or in a `secret` that has a `sample` beside it. */
export function isSecret(stem: string): boolean {
  const folders = dirname(resolve(stem)).split(sep);
  return folders.some(
    (name, at) =>
      name === 'secret' &&
      (folders[at - 1] === 'data' || existsSync([...folders.slice(0, at), 'sample'].join(sep))),
  );
}

/** Leaves out what is in a problem's `data` but in neither `sample` nor `secret`. */
export function withoutKattisExtras(
  files: readonly string[],
  warn: (message: string) => void,
): string[] {
  const placed = files.map((file) => {
    const { data, group } = placeOf(file) ?? {};
    return { file, data, group, isGraded: [undefined, 'sample', 'secret'].includes(group) };
  });
  const problems = new Set(
    placed
      .filter(({ file, group, isGraded }) => group && isGraded && /\.ans$/i.test(file))
      .map(({ data }) => data),
  );
  return placed.flatMap(({ file, data, group, isGraded }) => {
    if (isGraded || !problems.has(data)) return [file];
    if (!VALIDATOR_DATA.test(group!) && /\.(in|ans|out)$/i.test(file)) {
      warn(`leaving out data/${group!}: a Kattis problem has its cases in sample and secret`);
    }
    return [];
  });
}

/**
 * How the problems that these files belong to compare answers, apart from what is `chosen` already.
 * A problem that cannot be graded as it is meant is refused.
 */
export async function comparingOf(
  sources: readonly string[],
  chosen: Comparing,
  hasChecker: boolean,
): Promise<Comparing> {
  const ways = new Map<string, Comparing>();
  for (const folder of new Set(sources.map((file) => dirname(resolve(file))))) {
    const { match, ignoreCase, tolerance } = {
      ...(await comparingIn(folder, chosen, hasChecker)),
      ...chosen,
    };
    ways.set(JSON.stringify([match ?? 'exact', ignoreCase ?? false, tolerance]), {
      ...(match && { match }),
      ...(ignoreCase && { ignoreCase }),
      ...(tolerance !== undefined && { tolerance }),
    });
    if (ways.size === 1) continue;
    throw new Stop(
      2,
      `by a problem.yaml, the cases in ${folder} are compared in another way than the rest; grade them apart`,
    );
  }
  return [...ways.values()][0] ?? {};
}

async function comparingIn(
  folder: string,
  chosen: Comparing,
  hasChecker: boolean,
): Promise<Comparing> {
  const data = placeOf(join(folder, 'any'))?.data;
  const problem = join(data === undefined ? folder : dirname(data), 'problem.yaml');
  if (!existsSync(problem)) return {};
  const settings = await readSettings(problem);
  checkKind(problem, settings, hasChecker);
  if (hasChecker) return {};

  // A group's flags take the place of those of the groups above it.
  const groups = [];
  for (let at = folder; at !== dirname(problem); at = dirname(at)) groups.push(at);
  const files = groups
    .flatMap((at) => GROUP_FILES.map((name) => join(at, name)))
    .filter(existsSync);
  const [nearest] = (await Promise.all(files.map(readSettings))).filter(({ words }) =>
    FLAG_KEYS.some((key) => words(key).length > 0),
  );
  const isTolerant = chosen.tolerance !== undefined;
  const flags = {
    ...readFlags(settings, isTolerant),
    ...(nearest && readFlags(nearest, isTolerant)),
  };
  return { match: 'words', ignoreCase: true, ...flags };
}

interface Settings {
  /** The words of a key's text or list. */
  readonly words: (key: string) => string[];
  readonly refuse: Refuse;
}

async function readSettings(file: string): Promise<Settings> {
  const { content, refuse } = await readYaml(file);
  const valueOf = (key: string): unknown => content instanceof Map && content.get(key);
  const words = (key: string): string[] =>
    [valueOf(key)]
      .flat()
      .flatMap((each) => (typeof each === 'string' ? (each.match(/\S+/g) ?? []) : []));
  return { words, refuse };
}

function checkKind(problem: string, { words, refuse }: Settings, hasChecker: boolean): void {
  for (const key of ['type', 'validation']) {
    const kind = words(key).find((word) => /^(interactive|multi-pass|submit-answer)$/.test(word));
    if (kind)
      throw refuse([key], `this problem is ${kind}, so its answer files cannot judge a program`);
  }
  const validator = VALIDATOR_FOLDERS.map((name) => join(dirname(problem), name)).find(existsSync);
  const isCustom =
    words('validation').length > 0 ? words('validation').includes('custom') : validator;
  if (!isCustom || hasChecker) return;
  throw refuse(
    ['validation'],
    `this problem has a custom validator${validator ? ` in ${basename(validator)}` : ''}, and so more than one right answer. ` +
      'Grade it with an assignment file that has a checker',
  );
}

/** The flags of the format's default validator. `isTolerant` is whether a tolerance is chosen already. */
function readFlags({ words, refuse }: Settings, isTolerant: boolean): Comparing {
  const key = FLAG_KEYS.find((each) => words(each).length > 0) ?? '';
  const flags = words(key);
  const comparing: { -readonly [Key in keyof Comparing]: Comparing[Key] } = {};
  const bounds: Partial<Record<string, number>> = {};
  for (let flag; (flag = flags.shift()) !== undefined;) {
    const kind = /^float_(absolute_|relative_|)tolerance$/.exec(flag)?.[1];
    if (flag === 'case_sensitive') comparing.ignoreCase = false;
    else if (flag === 'space_change_sensitive') comparing.match = 'exact';
    else if (kind === undefined) throw refuse([key], `${key}: ${quote(flag)} is not known`);
    else if (!((bounds[kind] = Number(flags.shift())) >= 0)) {
      throw refuse([key], `${key}: ${flag} needs a number of 0 or more`);
    }
  }
  const { '': both, absolute_: absolute = both, relative_: relative = both } = bounds;
  if (absolute === relative || isTolerant) {
    return absolute === undefined ? comparing : { ...comparing, tolerance: absolute };
  }
  throw refuse(
    [key],
    `${key}: tilegames has one tolerance for absolute and relative errors alike; choose it with --tolerance`,
  );
}
