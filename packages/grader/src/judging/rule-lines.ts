// A program can break a rule by applying it where it does not belong, as with a win that comes too
// early. No case has that rule at work in such a turn, but the program's words give it away.
import type { Case } from '../model/assignment.ts';
import { countEach } from '../model/groups.ts';
import { linesOf } from '../model/lines.ts';
import { hasWords, shapeOf } from './text.ts';

/** By its shape, the rule that each line stands for: the rarest that is at work wherever a case has it. */
export function rulesByLine(cases: readonly Case[]): Map<string, string> {
  const turns = countEach(cases.flatMap(({ turnRules = [] }) => turnRules.flat()));
  const always = new Map<string, readonly string[]>();
  for (const { dialogue, turnRules = [] } of cases) {
    for (const [n, rules] of turnRules.entries()) {
      for (const shape of shapesOf(dialogue[n]?.output ?? '')) {
        always.set(shape, always.get(shape)?.filter((rule) => rules.includes(rule)) ?? rules);
      }
    }
  }
  const rarest = (rules: readonly string[]): string[] =>
    rules.toSorted((a, b) => turns.get(a)! - turns.get(b)!).slice(0, 1);
  return new Map(
    [...always].flatMap(([shape, rules]) => rarest(rules).map((rule) => [shape, rule])),
  );
}

/** The rule that a printed turn shows the program to have applied, although it is not `atWork`. */
export function misappliedIn(
  printed: string,
  atWork: readonly string[],
  ruleOf: ReadonlyMap<string, string>,
): string | undefined {
  return shapesOf(printed)
    .map((shape) => ruleOf.get(shape))
    .find((rule) => rule !== undefined && !atWork.includes(rule));
}

function shapesOf(text: string): string[] {
  return linesOf(text).filter(hasWords).map(shapeOf);
}
