// Finds what is wrong with a run of any assignment, by comparing its turns with those of its case.
import { quote } from '@tilegames/console/text';
import { inputOf, outputOf } from '@tilegames/transcript';
import type { Attempt, Case, Compare } from '../model/assignment.ts';
import type { Blame, Comparison, Finding, Match } from '../model/finding.ts';
import { linesOf, countLineEnds } from '../model/lines.ts';
import { LINES } from './excerpt.ts';
import { matches } from './match.ts';
import { misappliedIn, rulesByLine } from './rule-lines.ts';
import { compareText, hasWords, shapeOf } from './text.ts';
import { hasTurns, isRight, pairTurns, placeAfter, textOf, type Turn } from './turns.ts';

const WHOLE_TURN = 4096;
const WORDS: Match = { spacing: 'words' };

/** The lines and prompts that the cases and a program print, by their shapes. */
interface Texts {
  readonly due: ReadonlySet<string>;
  readonly printed: ReadonlySet<string>;
  /** The prompts that the program has printed just as they were due. */
  readonly rightPrompts: ReadonlySet<string>;
  /** Whether the cases have words, and the program prints no line that they have. */
  readonly isForeign: boolean;
  readonly ruleOfLine: ReadonlyMap<string, string>;
}

/** Learns a program's texts from the cases that it `passed` and the runs that `differ` from theirs. */
export function compareAmong(
  passed: readonly Case[],
  differ: readonly Attempt[],
  match: Match,
): Compare {
  let texts: Texts | undefined;
  const learnt = (): Texts => (texts ??= learnTexts(passed, differ, match));
  return (attempt, how) => {
    const comparison = compareTurns(attempt, how, learnt);
    const file = comparison.derailed ? undefined : compareFiles(attempt, how);
    return file ? { findings: [...comparison.findings, file], derailed: true } : comparison;
  };
}

/** Whether a run printed and wrote what its case expects, which takes no turns to tell. */
export function isAsExpected(attempt: Attempt, match: Match): boolean {
  return (
    matches(outputOf(attempt.case), attempt.run.stdout, match) && !compareFiles(attempt, match)
  );
}

/** The comparison of a run that is right throughout. */
export function allRight({ rule, turnRules = [] }: Case): Comparison {
  const tested = [...(rule ? [rule] : []), ...turnRules.flatMap((rules) => [...new Set(rules)])];
  return {
    findings: [],
    derailed: false,
    tested,
    ending: { suspects: turnRules.findLast(({ length }) => length) },
  };
}

/** The blame for a failure that could be anywhere in a run. */
export function blameWholeRun({ rule, turnRules = [] }: Case, cause: string): Blame {
  const suspects = [...new Set(turnRules.flat())];
  if (suspects.length > 0 && !rule) return { suspects, cause };
  return { rule, cause: rule ?? cause };
}

/** The comparison of any run of a program that was written for some other assignment. */
export function otherDialogue({ case: testCase, run }: Attempt): Comparison {
  const start = (text: string): string => linesOf(text.slice(0, WHOLE_TURN)).slice(0, 8).join('');
  const finding: Finding = {
    penalty: 'dialogue',
    cause: 'dialogue',
    indirect: inputOf(testCase) === '',
    summary: "The program does not hold this assignment's dialogue, so its rules cannot be judged.",
    expected: start(testCase.dialogue[0]?.output ?? ''),
    actual: start(run.turns?.[0]?.output ?? run.stdout),
    notes: ['Is it the right program, for this version of the assignment?'],
  };
  return { findings: [finding], derailed: true };
}

function learnTexts(passed: readonly Case[], differ: readonly Attempt[], match: Match): Texts {
  const shapesIn = (texts: readonly string[]): string[] =>
    [...new Set(texts)].flatMap(linesOf).map(shapeOf);
  const dueIn = (cases: readonly Case[]): string[] =>
    shapesIn(
      cases.filter(hasTurns).flatMap(({ dialogue }) => dialogue.map(({ output }) => output)),
    );
  const right = dueIn(passed);
  const turns = differ.flatMap((attempt) => pairTurns(attempt, match));
  const asked = turns.filter(({ due, printed }) => matches(due.prompt, printed.prompt, match));
  const due = new Set([...right, ...dueIn(differ.map((each) => each.case))]);
  const printed = new Set([
    ...right,
    ...shapesIn(differ.map(({ run }) => run.stdout)),
    ...shapesIn(turns.map((turn) => textOf(turn.printed))),
  ]);
  return {
    due,
    printed,
    ruleOfLine: rulesByLine([...passed, ...differ.map((each) => each.case)]),
    isForeign:
      [...due].filter(hasWords).length > 2 && ![...printed].some((line) => line && due.has(line)),
    rightPrompts: new Set([...right, ...asked.map(({ due }) => shapeOf(due.prompt))]),
  };
}

/** Wrong text is noted, and the comparison goes on. Any other wrong turn ends it. */
function compareTurns(attempt: Attempt, match: Match, texts: () => Texts): Comparison {
  const { case: testCase, run } = attempt;
  if (matches(outputOf(testCase), run.stdout, match)) return allRight(testCase);
  const turns = pairTurns(attempt, match);
  const byTurn = testCase.turnRules?.some(({ length }) => length > 0) ?? false;
  if (byTurn && texts().isForeign && !run.signal) return otherDialogue(attempt);
  const findings: Finding[] = [];
  const tested: string[] = [];
  const note = (finding: Finding, at: number): void => {
    if (finding.misprint && findings.some((each) => gistOf(each) === gistOf(finding))) return;
    const past = turns.slice(0, at).map(({ printed }) => ({ ...printed, output: textOf(printed) }));
    const place = hasTurns(testCase) || run.turns ? placeAfter(past) : {};
    // A program that reads ahead never showed its output between these lines.
    const isSeen =
      run.turns?.slice(0, at).every(({ output }, n) => !output === !past[n]!.output) ?? true;
    findings.push({ ...finding, ...place, ...(!isSeen && { before: '' }) });
  };

  /** What is done in a turn that prints nothing can only show in a later one. */
  let atWork: string[] = [];
  let line = 1;
  for (const [n, turn] of turns.entries()) {
    const { due, printed, rules } = turn;
    atWork = [...new Set([...atWork, ...rules])];
    const asksOtherwise =
      due.input && printed.input && !match.anyPrompt && !matches(due.prompt, printed.prompt, match);
    const isReworded = asksOtherwise && isOwnPrompt(turn, texts());
    if (isReworded && isRight(turn, match)) note(otherPrompt(turn, match), n);

    if (!isRight(turn, match) || (asksOtherwise && !isReworded)) {
      const found = describe(
        turn,
        match,
        hasTurns(testCase) ? undefined : line,
        isReworded === true,
      );
      const misprint = found.misprint === true || (byTurn && isRewording(turn, texts()));
      const misapplied =
        byTurn && !misprint
          ? misappliedIn(printed.body.slice(0, WHOLE_TURN), atWork, texts().ruleOfLine)
          : undefined;
      const suspects = misapplied ? [...atWork, misapplied] : atWork;
      const finding = { ...found, misprint, misapplied, ...blameTurn(testCase, suspects, found) };
      note(finding, n);
      const isCutOff = n + 1 === turns.length && due.input !== '';
      if (!misprint || !byTurn || isCutOff) return { findings, derailed: true, tested };
    }
    line += countLineEnds(textOf(due));
    if (due.body.trim() || !due.input) tested.push(...atWork.splice(0));
  }
  return { ...allRight(testCase), findings };
}

const gistOf = ({ cause, suspects }: Finding): string => `${cause} ${String(suspects)}`;

function blameTurn({ rule }: Case, atWork: readonly string[], found: Finding): Partial<Blame> {
  if (atWork.length > 0) return { suspects: [...atWork] };
  // The same wrong spacing in the cases of several rules is one failure.
  return rule && !found.misprint ? { rule, cause: rule } : {};
}

/** A prompt is the program's own if the cases never have it, or if its numbers are never right. */
function isOwnPrompt({ due, printed }: Turn, texts: Texts): boolean {
  const [want, got] = [shapeOf(due.prompt), shapeOf(printed.prompt)];
  if (want === got) return hasWords(want) && !texts.rightPrompts.has(want);
  const isAnswer = (shape: string): boolean => /^[\d\s.,]+$/.test(shape);
  return !isAnswer(want) && !isAnswer(got) && (got === '' || !texts.due.has(got));
}

/** Whether a turn differs just in that it has words which no case has, for words that the program never prints. */
function isRewording({ due, printed }: Turn, texts: Texts): boolean {
  if (due.body.length + printed.body.length > WHOLE_TURN) return false;
  const [want, got] = [linesOf(due.body), linesOf(printed.body)];
  const without = (lines: readonly string[], others: readonly string[]): string[] =>
    lines.filter((line) => line.trim() && !others.some((other) => matches(line, other, WORDS)));
  const [lost, added] = [without(want, got), without(got, want)];
  const numbers = (lines: readonly string[]): string => String(lines.join('').match(/\d+/g));
  return (
    !due.input === !printed.input &&
    added.length > 0 &&
    added.every((line) => hasWords(line) && !texts.due.has(shapeOf(line))) &&
    lost.every((line) => hasWords(line) && !texts.printed.has(shapeOf(line))) &&
    (lost.length === 0 || numbers(lost) === numbers(added))
  );
}

function otherPrompt({ due, printed }: Turn, match: Match): Finding {
  return {
    penalty: 'prompt',
    cause: 'prompt',
    misprint: true,
    summary: printed.prompt
      ? 'The prompt is not worded as it should be.'
      : 'The program reads without a prompt.',
    expected: due.prompt,
    actual: printed.prompt,
    match,
    notes: ['With --prompts any, this would not count.'],
  };
}

/** A turn of an answer file starts at a `line` of it. Other turns are told by what was typed. */
function describe(turn: Turn, match: Match, line: number | undefined, ownPrompt: boolean): Finding {
  const { due, printed } = turn;
  const bothRead = Boolean(due.input && printed.input);
  const anyPrompt = bothRead && (ownPrompt || match.anyPrompt === true);
  const [expected, actual] = [textOf(due), textOf(printed)];
  const found =
    compareText(anyPrompt ? due.body : expected, anyPrompt ? printed.body : actual, match, line) ??
    compareText(due.body, printed.body, match, line)!;
  const stops = found.stops === true && !printed.input;
  const fits = (text: string): boolean => text.length < WHOLE_TURN && countLineEnds(text) < LINES;
  const whole = fits(expected) && fits(actual) && !/.{120}/.test(`${expected}\n${actual}`);
  const keepsSummary = line !== undefined && stops === found.stops;
  return {
    ...found,
    stops,
    summary: keepsSummary
      ? found.summary
      : summarise(anyPrompt ? withoutPrompts(turn) : turn, found, match),
    ...(whole && { expected, actual, match: { ...match, anyPrompt } }),
  };
}

function withoutPrompts({ due, printed, rules }: Turn): Turn {
  return { due: { ...due, prompt: '' }, printed: { ...printed, prompt: '' }, rules };
}

function summarise({ due, printed }: Turn, found: Finding, match: Match): string {
  if (found.misprint) return 'The output differs in its whitespace.';
  if (!due.input && printed.input) return 'The program asks for more input, and should end here.';
  if (due.input && !printed.input && found.stops) return 'The program ends here, and should go on.';
  const [want, got] = [linesOf(textOf(due)), linesOf(textOf(printed))];
  const lacks = (lines: readonly string[]) => (line: string) =>
    line.trim() !== '' && !lines.some((each) => matches(each, line, match));
  const at = want.findIndex((line, n) => !matches(line, got[n] ?? '', match));
  const [wanted = '', actual = ''] = at < 0 ? ['', got[want.length]] : [want[at], got[at]];
  if (want.length > got.length && lacks(got)(wanted) && !lacks(want)(actual))
    return `The program does not print ${quote(wanted.trim())}.`;
  if (!wanted.trim() || (want.length < got.length && !lacks(got)(wanted)))
    return `The program prints ${quote(actual.trim())}, and should not.`;
  return actual.trim()
    ? `The program prints ${quote(actual.trim())} where ${quote(wanted.trim())} is expected.`
    : `The program does not print ${quote(wanted.trim())}.`;
}

function compareFiles({ case: testCase, run }: Attempt, match: Match): Finding | undefined {
  for (const [file, expected] of Object.entries(testCase.files)) {
    const actual = run.files.get(file);
    const found =
      actual === undefined
        ? { cause: `no ${file}`, summary: `The program left no ${file}.`, expected, actual: '' }
        : compareText(expected, actual, match);
    if (found) return { ...found, ...blameWholeRun(testCase, found.cause), file, stops: false };
  }
  return undefined;
}
