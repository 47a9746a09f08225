// Sets the turns of a run beside those of its case. A turn is what is printed between two typed lines.
import { outputOf, type Exchange } from '@tilegames/transcript';
import type { Attempt, Case } from '../model/assignment.ts';
import type { Finding, Match } from '../model/finding.ts';
import { linesOf, startOfLine } from '../model/lines.ts';
import type { RunResult } from '../model/run.ts';
import { firstDifference, matches } from './match.ts';

const LINES_BEFORE = 12;
const WIDTH = 200;
const MAX_TYPED = 200;

/** How a prompt shows in an answer file, where the next output follows on its line. */
const PROMPT_IN_ANSWER = /^[^\n]*?(?:[:?>=$] +(?:[([][^\n]*?[)\]][:?>]? *)?|[:?>](?=\S))/;
/** Where the program has a prompt, the file's may also be a line of its own, or just words. */
const PROMPT_WITHOUT_SIGN = /^[^\n]*[:?>]\r?\n|^[^\n\d]* /;
/** A last line that asks, although the answer is typed below it. */
const PROMPT_ABOVE = /[^\n]*[:?>][ \r]*\n$/;

/** What is printed in a turn. `prompt` is on the line where the program then reads. */
export interface Printed {
  readonly body: string;
  readonly prompt: string;
  /** The line that it reads. There is none if it ends. */
  readonly input: string;
}

export interface Turn {
  readonly due: Printed;
  readonly printed: Printed;
  readonly rules: readonly string[];
}

interface DueExchange extends Exchange {
  readonly rules?: readonly string[] | undefined;
}

export const textOf = ({ body, prompt }: Printed): string => body + prompt;

/** A layout that keeps input and output apart has all the input first, and so no turns. */
export function hasTurns({ dialogue }: Case): boolean {
  return dialogue.some(({ output, input }) => output && input);
}

/** The same dialogue with one typed line in each exchange, and a last one that has none. */
export function lineByLine<Each extends Exchange>(dialogue: readonly Each[]): (Each | Exchange)[] {
  const turns = dialogue.flatMap((exchange) => {
    const [input = '', ...more] = linesOf(exchange.input);
    return [{ ...exchange, input }, ...more.map((line) => ({ output: '', input: line }))];
  });
  return turns.at(-1)?.input === '' ? turns : [...turns, { output: '', input: '' }];
}

/** Where a finding is, after these exchanges. */
export function placeAfter(past: readonly Exchange[]): Pick<Finding, 'turn' | 'typed' | 'before'> {
  const shown = past
    .slice(-LINES_BEFORE)
    .map(({ output, input }) => `${output}${input.trimEnd()}\n`)
    .join('');
  const crop = (line: string): string =>
    line.length > WIDTH ? `${line.slice(0, WIDTH)}…\n` : line;
  return {
    turn: past.length,
    typed: past.slice(-MAX_TYPED).map(({ input }) => input.trimEnd()),
    before: linesOf(shown.slice(startOfLine(shown, shown.length, LINES_BEFORE)))
      .map(crop)
      .join(''),
  };
}

/** The turns of a run, as far as they can be set beside the case's. Without any, there is one for it all. */
export function pairTurns({ case: testCase, run }: Attempt, match: Match): Turn[] {
  const observed = run.turns && lineByLine(run.turns);
  const { dialogue, turnRules = [] } = testCase;
  if (!hasTurns(testCase)) {
    const expected = outputOf(testCase);
    const own = observed ?? [{ output: run.stdout, input: '' }];
    const rules = [...new Set(turnRules.flat())];
    const due = cutAnswer(expected, own, match).map((each) => ({ ...each, rules }));
    return pair(due, own);
  }

  const due = lineByLine(dialogue.map((each, n) => ({ ...each, rules: turnRules[n] })));
  const byText = pair(due, cutOutput(run.stdout, due, match));
  if (!observed) return byText;
  const asObserved = pair(due, observed);
  // A program may read earlier or later than the solution does, and print just the same.
  const wrong = firstWrong(asObserved, match);
  const { printed, due: dueThen } = asObserved[wrong] ?? {};
  const printsMore = printed && textOf(printed).startsWith(textOf(dueThen!));
  if (firstWrong(byText, match) > wrong + Number(printsMore)) return byText;
  if (!match.anyPrompt) return asObserved;
  const silent = due.map((each) => ({ ...each, output: split(each).body }));
  const unprompted = pair(silent, cutOutput(run.stdout, silent, match));
  return firstWrong(unprompted, match) === Infinity ? unprompted : asObserved;
}

/** Whether a run's text alone shows in which turn it first goes wrong: it has the case's prompts, and differs between two. */
export function showsItsTurns({ case: testCase, run }: Attempt, match: Match): boolean {
  const due = lineByLine(testCase.dialogue).map(split);
  const prompts = due.slice(0, -1).map(({ prompt }) => prompt);
  if (![...new Set(prompts)].every((prompt) => prompt && run.stdout.includes(prompt))) return false;
  let at = firstDifference(outputOf(testCase), run.stdout, match)?.expectedAt ?? 0;
  const wrong = due.findIndex((turn) => (at -= textOf(turn).length) < 0);
  const within = at + textOf(due.at(wrong)!).length;
  // At the very start of a turn, the prompt before it may be what is longer.
  const isAfterPrompt = within > 0 || prompts.indexOf(prompts[wrong - 1]!) < wrong - 1;
  return wrong > 0 && isAfterPrompt && within < due[wrong]!.body.length;
}

/**
 * Gives a function that knows the prompts of these observed runs. If a run ends well and has just its
 * case's words between such prompts, it cuts the run there, which spares observing it.
 */
export function cutterFrom(
  observed: readonly Attempt[],
): (attempt: Attempt) => Exchange[] | undefined {
  const prompts = observed
    .flatMap(({ run }) => observedTurns(run) ?? [])
    .map((turn) => split(turn).prompt)
    .filter((prompt) => prompt.trim() !== '' && prompt.length <= WIDTH)
    .map((prompt) => prompt.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\d+/g, '\\d+'));
  const atPrompt = new RegExp(
    `(${[...new Set(prompts)].sort((a, b) => b.length - a.length).join('|')})`,
  );
  return ({ case: testCase, run }) => {
    const due = lineByLine(testCase.dialogue).map(split);
    const pieces = prompts.length > 0 && run.end === 'exit' ? run.stdout.split(atPrompt) : [];
    const isSame = due.every(({ body }, n) =>
      matches(body, pieces[2 * n] ?? '', { spacing: 'words' }),
    );
    if (pieces.length !== 2 * due.length - 1 || !isSame || run.signal) return undefined;
    return due.map(({ input }, n) => ({
      output: pieces[2 * n]! + (pieces[2 * n + 1] ?? ''),
      input,
    }));
  };
}

/** A run's turns as they were observed. A program that reads ahead, or holds its output back, shows none. */
export function observedTurns({ turns, stdout }: RunResult): Exchange[] | undefined {
  return turns && (turns[0]?.output !== '' || stdout === '') ? lineByLine(turns) : undefined;
}

/** Whether a turn is right, its prompt aside. To read on at the end of a case's input is no mistake. */
export function isRight({ due, printed }: Turn, match: Match): boolean {
  return due.input && printed.input
    ? matches(due.body, printed.body, match)
    : matches(textOf(due), textOf(printed), match);
}

function firstWrong(turns: readonly Turn[], match: Match): number {
  const wrong = turns.findIndex((turn) => !isRight(turn, match));
  return wrong < 0 ? Infinity : wrong;
}

function split({ output, input }: Exchange): Printed {
  const at = input ? startOfLine(output, output.length) : output.length;
  return { body: output.slice(0, at), prompt: output.slice(at), input };
}

function pair(due: readonly DueExchange[], own: readonly Exchange[]): Turn[] {
  const turns: Turn[] = [];
  for (let n = 0; n < Math.min(due.length, own.length); n++) {
    let [want, got] = [split(due[n]!), split(own[n]!)];
    if (want.input && got.input) {
      [want, got] = [withPromptAbove(want, got), withPromptAbove(got, want)];
    } else if (!want.input && !got.input && n > 0) {
      [want, got] = withLastPrompt(want, got, turns);
    } else if (!textOf(want) || matches(textOf(want), textOf(got), { spacing: 'words' })) {
      // Nothing tells them apart yet, so the turn is all that either goes on to print.
      want = { ...want, prompt: want.prompt + outputOf({ dialogue: due.slice(n + 1) }) };
      got = { ...got, prompt: got.prompt + outputOf({ dialogue: own.slice(n + 1) }) };
    }
    turns.push({ due: want, printed: got, rules: due[n]!.rules ?? [] });
  }
  return turns;
}

function withPromptAbove(turn: Printed, other: Printed): Printed {
  const at = other.prompt && !turn.prompt ? turn.body.search(PROMPT_ABOVE) : -1;
  if (at < 0 || turn.body === other.body) return turn;
  return { ...turn, body: turn.body.slice(0, at), prompt: turn.body.slice(at) };
}

/** A program that reads until its input ends asks once more, in the middle of its last turn. */
function withLastPrompt(want: Printed, got: Printed, earlier: readonly Turn[]): [Printed, Printed] {
  const asked = earlier.find(
    ({ due, printed }) =>
      due.prompt !== printed.prompt &&
      want.body.includes(due.prompt) &&
      got.body.includes(printed.prompt),
  );
  if (!asked) return [want, got];
  const without = (turn: Printed, prompt: string): Printed => {
    const at = turn.body.lastIndexOf(prompt);
    return { ...turn, body: turn.body.slice(0, at) + turn.body.slice(at + prompt.length) };
  };
  return [without(want, asked.due.prompt), without(got, asked.printed.prompt)];
}

/** Cuts a program's output where the case's turns end, and from the first that differs, at their prompts. */
function cutOutput(stdout: string, due: readonly Exchange[], match: Match): Exchange[] {
  const expected = outputOf({ dialogue: due });
  const difference = firstDifference(expected, stdout, match);
  if (!difference) return [...due];
  let [wrong, start] = [0, 0];
  while (wrong + 1 < due.length && start + due[wrong]!.output.length <= difference.expectedAt)
    start += due[wrong++]!.output.length;

  let rest = stdout.slice(endOf(expected.slice(0, start), stdout, 0, match) ?? difference.actualAt);
  const turns = [...due.slice(0, wrong), upToPrompt(rest, split(due[wrong]!), match)];
  for (let last = turns.at(-1)!; last.input; last = turns.at(-1)!) {
    rest = rest.slice(last.output.length);
    const { prompt, input } = split(due[turns.length]!);
    const asks = prompt ? rest.indexOf(prompt) : -1;
    turns.push(
      asks < 0 ? { output: rest, input: '' } : { output: rest.slice(0, asks) + prompt, input },
    );
  }
  return turns;
}

/** Where a text ends that `whole` has at an offset, as far as the match goes, or else nothing. */
function endOf(start: string, whole: string, from: number, match: Match): number | undefined {
  if (whole.startsWith(start, from)) return from + start.length;
  const [dueWord, word] = [/\S+/g, /\S+/g];
  word.lastIndex = from;
  while (dueWord.test(start)) if (!word.test(whole)) return undefined;
  const end = word.lastIndex;
  if (!matches(start.trimEnd(), whole.slice(from, end), match)) return undefined;
  const gap = start.endsWith('\n') ? /^\s*\n/ : /^[ \t]*/;
  return end + (gap.exec(whole.slice(end))?.[0].length ?? 0);
}

/**
 * An answer file does not say where the input was read, so it is cut where the program read. Where
 * the file then lacks the program's prompt, it has a prompt of its own or none.
 */
function cutAnswer(expected: string, own: readonly Exchange[], match: Match): Exchange[] {
  const turns: Exchange[] = [];
  let at = 0;
  for (const [n, exchange] of own.entries()) {
    const { body, prompt, input } = withPromptFor(exchange, expected, at, match);
    const afterBody = input ? endOf(body, expected, at, match) : undefined;
    if (afterBody === undefined)
      return [...turns, upToPrompt(expected.slice(at), split(exchange), match)];
    const rest = expected.slice(afterBody, afterBody + 4096);
    const next = own[n + 1]!;
    const lengths = [
      prompt ? endOf(prompt, rest, 0, match) : 0,
      (PROMPT_IN_ANSWER.exec(rest) ?? (prompt ? PROMPT_WITHOUT_SIGN.exec(rest) : null))?.[0].length,
      0,
    ].filter((length) => length !== undefined);
    const goesOn = (length: number): boolean =>
      next.input
        ? endOf(
            withPromptFor(next, expected, afterBody + length, match).body,
            expected,
            afterBody + length,
            match,
          ) !== undefined
        : matches(expected.slice(afterBody + length), next.output, match);
    // A prompt that the file has too is not open to doubt.
    const isSame = prompt !== '' && endOf(prompt, rest, 0, match) !== undefined;
    const end = afterBody + (isSame ? lengths[0]! : (lengths.find(goesOn) ?? lengths[0]!));
    turns.push({ output: expected.slice(at, end), input });
    at = end;
  }
  return turns;
}

/** A last line that asks is the program's prompt, unless the file has that line too. */
function withPromptFor(exchange: Exchange, expected: string, at: number, match: Match): Printed {
  const turn = split(exchange);
  const isThere = endOf(turn.body, expected, at, match) !== undefined;
  return isThere || !turn.input ? turn : withPromptAbove(turn, { ...turn, body: '', prompt: '?' });
}

/** The turn of `rest` that differs from `other`: up to the same prompt, or else all of it. */
function upToPrompt(rest: string, other: Printed, match: Match): Exchange {
  const asks = other.prompt ? rest.indexOf(other.prompt) : -1;
  return asks < 0 || matches(rest.slice(0, asks), other.body, match)
    ? { output: rest, input: '' }
    : { output: rest.slice(0, asks) + other.prompt, input: other.input };
}
