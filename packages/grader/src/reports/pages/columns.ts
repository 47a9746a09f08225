// The columns of a class's table: one for each rule. A case that is about no rule has one too,
// unless there are too many; then such cases share a column with the others of their folder.
import { posix } from 'node:path';
import { plural } from '@tilegames/console/text';
import type { Grade, RuleResult } from '../../model/results.ts';

const MAX_COLUMNS = 24;

export interface Column {
  readonly name: string;
  readonly text: string;
  /** Their numbers among the rules of a grade. */
  readonly rules: readonly number[];
}

export function columnsOf({ rules, cases }: Grade): Column[] {
  const shared = new Set(rules.length > MAX_COLUMNS ? cases.map(({ name }) => name) : []);
  const ruled = new Set(cases.map(({ rule }) => rule));
  const folders = new Map<string, number[]>();
  const own: Column[] = [];
  for (const [number, { name, text }] of rules.entries()) {
    const folder = posix.dirname(name);
    if (!shared.has(name) || ruled.has(name)) own.push({ name, text, rules: [number] });
    else folders.set(folder, [...(folders.get(folder) ?? []), number]);
  }
  const groups =
    own.length + folders.size > MAX_COLUMNS
      ? [['.', [...folders.values()].flat()] as const]
      : [...folders];
  return [
    ...own,
    ...groups
      .filter(([, numbers]) => numbers.length > 0)
      .map(([folder, numbers]) => ({
        name: folder === '.' ? 'cases' : folder,
        text: plural(numbers.length, 'case'),
        rules: numbers,
      })),
  ];
}

/** Those of a column's rules that earn nothing, the broken ones first. */
export function lostIn({ rules }: Grade, column: Column): RuleResult[] {
  const all = column.rules.flatMap((number) => rules[number] ?? []);
  return (['broken', 'untested'] as const).flatMap((lost) =>
    all.filter(({ status }) => status === lost),
  );
}

export const isBrokenIn = (grade: Grade, column: Column): boolean =>
  lostIn(grade, column)[0]?.status === 'broken';
