// Runs a program on cases, and keeps of each run just what judging it takes.
import { inputOf, outputOf } from '@tilegames/transcript';
import type { Attempt, Case, Runs } from '../model/assignment.ts';
import type { Match } from '../model/finding.ts';
import { linesOf } from '../model/lines.ts';
import { allRight, blameWholeRun, isAsExpected } from './compare.ts';
import { LINES } from './excerpt.ts';
import { matches } from './match.ts';
import { shapeOf } from './text.ts';
import { cutterFrom, isRight, lineByLine, pairTurns, placeAfter, showsItsTurns } from './turns.ts';
import { judge, type Verdict } from './verdict.ts';

const SPARE_OUTPUT = 32 * 1024;
/** The runs whose whole output is held at one time, while they are observed. */
const AT_A_TIME = 32;
/** The failing runs that are observed in any event. */
const TO_LEARN_PROMPTS = 4;

/** A run that passes is judged at once, so that its output need not be kept. */
export type AttemptOrVerdict = Attempt | Verdict;

export const isAttempt = (outcome: AttemptOrVerdict): outcome is Attempt => 'run' in outcome;

/**
 * Runs every case quickly, and again a line at a time if it fails. Of the many random cases, that is
 * spared where the text leaves no doubt, unless the case is to be shown.
 */
export async function attemptAll(
  cases: readonly Case[],
  runs: Runs,
  match: Match,
  { onCase, toShow = false }: { onCase?: (() => void) | undefined; toShow?: boolean } = {},
): Promise<AttemptOrVerdict[]> {
  const outcomes = await runs.run(cases, (each): AttemptOrVerdict => {
    onCase?.();
    const { diagnose, check } = each.case.assignment ?? {};
    if (diagnose) return trimmed(each);
    const isSame = check ? each.run.stdout === outputOf(each.case) : isAsExpected(each, match);
    if (isSame && isAsExpected(each, match)) return judge(each, () => allRight(each.case), match);
    return check ? each : trimmed(each);
  });
  for (const [n, each] of outcomes.entries()) {
    if (isAttempt(each) && each.case.assignment?.check)
      outcomes[n] = await checked(each, runs, match);
  }

  // A run that hangs would only hang again, and it shows where by stopping there.
  const unclear = outcomes.filter(isAttempt).filter(({ case: testCase, run }) => {
    const hangsOnTheWay = run.end === 'timeout' && outputOf(testCase).startsWith(run.stdout);
    if (testCase.assignment?.freeOutput === true || inputOf(testCase) === '') return false;
    const isRandom = testCase.playthrough && !testCase.assignment?.diagnose;
    if (isRandom && !toShow && showsItsTurns({ case: testCase, run }, match)) return false;
    return testCase.varies ?? (!hangsOnTheWay && !matches(outputOf(testCase), run.stdout, match));
  });
  const seen = new Map<AttemptOrVerdict, Attempt>();
  const observe = async (some: readonly Attempt[]): Promise<void> => {
    const observed = await observeAll(
      some.map((each) => each.case),
      runs,
    );
    for (const [n, each] of some.entries()) seen.set(each, withTurns(each, observed[n]!));
  };
  // A program that only words its prompts or spaces its lines otherwise fails every case alike.
  const longestFirst = unclear.toSorted(
    (a, b) =>
      inputOf(b.case).length - inputOf(a.case).length || (a.case.name < b.case.name ? -1 : 1),
  );
  await observe(longestFirst.splice(0, TO_LEARN_PROMPTS));
  const cut = cutterFrom([...seen.values()]);
  for (const each of longestFirst) {
    const turns = cut(each);
    if (turns) seen.set(each, { ...each, run: { ...each.run, turns, read: 'all' } });
  }
  await observe(longestFirst.filter((each) => !seen.has(each)));
  return outcomes.map((each) => seen.get(each) ?? each);
}

/** The quick run is the one that counts. The observed one lends it turns, as far as it did the same. */
function withTurns(quick: Attempt, observed: Attempt): Attempt {
  const { stdout } = quick.run;
  const { turns, read, askedForMore } = observed.run;
  if (!observed.run.stdout.startsWith(stdout)) return quick.case.varies ? observed : quick;
  if (observed.run.stdout === stdout)
    return { ...quick, run: { ...quick.run, turns, read, askedForMore } };
  let left = stdout.length;
  const shared = turns?.flatMap(({ output, input }) => {
    const start = output.slice(0, Math.max(0, left));
    left -= output.length;
    return left + output.length < 0 ? [] : [{ output: start, input: left < 0 ? '' : input }];
  });
  return {
    ...quick,
    run: { ...quick.run, turns: shared, ...(observed.run.end === quick.run.end && { read }) },
  };
}

export async function observeAll(cases: readonly Case[], runs: Runs): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (let at = 0; at < cases.length; at += AT_A_TIME)
    attempts.push(...(await runs.observe(cases.slice(at, at + AT_A_TIME))).map(trimmed));
  return attempts;
}

/** The instructor's checker judges the output, in place of a comparison. */
async function checked(attempt: Attempt, runs: Runs, match: Match): Promise<Verdict> {
  const { case: testCase, run } = attempt;
  const reason = await testCase.assignment!.check!(attempt);
  if (reason === undefined) return judge(attempt, () => allRight(testCase), match);
  const cause = `checker ${shapeOf(reason)}`;
  const { suspects, tested } = await rulesByTurn(attempt, runs, match);
  const finding = {
    ...(suspects.length > 0 && !testCase.rule
      ? { suspects, cause }
      : blameWholeRun(testCase, cause)),
    summary: reason || 'The checker does not accept the output.',
    typed: placeAfter(lineByLine(testCase.dialogue).slice(0, -1)).typed,
    // Other answers than the case's are right too, so there is nothing to set beside this one.
    before: linesOf(run.stdout.slice(0, 4096)).slice(0, LINES).join(''),
    expected: '',
    actual: '',
    stops: run.end !== 'exit' || run.signal !== null,
  };
  return judge(attempt, () => ({ findings: [finding], derailed: true, tested }), match);
}

/** A checker does not say which turn is wrong, but it cannot be one that is just as the solution's. */
async function rulesByTurn(
  attempt: Attempt,
  runs: Runs,
  match: Match,
): Promise<Record<'suspects' | 'tested', string[]>> {
  if (!attempt.case.turnRules?.some(({ length }) => length > 0))
    return { suspects: [], tested: [] };
  const [observed] = await observeAll([attempt.case], runs);
  const turns = pairTurns(withTurns(attempt, observed!), match);
  const rulesOf = (areRight: boolean): string[] =>
    turns.filter((turn) => isRight(turn, match) === areRight).flatMap(({ rules }) => rules);
  return { suspects: [...new Set(rulesOf(false))], tested: rulesOf(true) };
}

/** A program that loops at the end of its input prints a megabyte, of which only the start matters. */
export function trimmed({ case: testCase, run }: Attempt): Attempt {
  const limit = SPARE_OUTPUT + 8 * outputOf(testCase).length;
  if (run.end === 'exit') return { case: testCase, run };
  const files = new Map([...run.files].map(([name, text]) => [name, text.slice(0, limit)]));
  const turns = run.turns?.map(({ output, input }) => ({ output: output.slice(0, limit), input }));
  // A copy, since a slice of a string keeps the whole of it alive.
  const kept = structuredClone({ stdout: run.stdout.slice(0, limit), files, turns });
  return { case: testCase, run: { ...run, ...kept } };
}
