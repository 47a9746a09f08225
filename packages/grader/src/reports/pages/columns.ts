// The columns of a class's table: one for each rule and each penalty. A case that is about no rule has one too,
// unless there are too many; then such cases share a column with the others of their folder.
import { posix } from 'node:path';
import { plural } from '@tilegames/console/text';
import {
  firstOf,
  penaltiesOf,
  type Grade,
  type Report,
  type RuleResult,
} from '../../model/results.ts';

const MAX_COLUMNS = 24;

export interface Column {
  readonly name: string;
  readonly text: string;
  /** Their numbers among the rules of a grade. A penalty's column has none. */
  readonly rules: readonly number[];
}

export function columnsOf(report: Report): Column[] {
  const penalties = new Map<string, Column>();
  for (const submission of report.submissions) {
    for (const { name, text } of penaltiesOf(submission))
      penalties.set(name, { name, text, rules: [] });
  }
  return [...ruleColumns(firstOf(report)), ...penalties.values()];
}

function ruleColumns({ rules, cases }: Grade): Column[] {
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
export function lostIn(grade: Grade, column: Column): RuleResult[] {
  if (column.rules.length === 0)
    return penaltiesOf(grade).filter(({ name }) => name === column.name);
  const all = column.rules.flatMap((number) => grade.rules[number] ?? []);
  return (['broken', 'untested'] as const).flatMap((lost) =>
    all.filter(({ status }) => status === lost),
  );
}

export const isBrokenIn = (grade: Grade, column: Column): boolean =>
  lostIn(grade, column)[0]?.status === 'broken';
