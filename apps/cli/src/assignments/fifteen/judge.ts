// The assignment leaves the drawing free, so a Fifteen is followed by its log and its messages.
import { stripVTControlCharacters } from 'node:util';
import { outputOf, type RuleName } from '@tilegames/conformance';
import {
  compareText,
  matches,
  type Attempt,
  type Case,
  type Finding,
  type Comparison,
  type Match,
  type Run,
} from '@tilegames/grader';
import { behaviour, wording } from '../blame.ts';
import { readLog, readMessages, type Logged, type Message, type Said } from './turns.ts';

const LOG = 'log.txt';

const MESSAGE_RULES: Readonly<Record<Message, RuleName>> = {
  greeting: 'fifteen-dialogue',
  prompt: 'fifteen-dialogue',
  illegal: 'fifteen-illegal',
  win: 'fifteen-win',
  refusal: 'fifteen-size',
};

/** What one side has for a turn. After a typed 0 there should be neither part. */
interface Turn {
  readonly said: Said | undefined;
  readonly logged: Logged | undefined;
}

const says = ({ said }: Turn, wanted: Message): boolean =>
  said?.some(({ message }) => message === wanted) ?? false;

export function compareFifteen({ case: testCase, run: output }: Attempt, match: Match): Comparison {
  const log = testCase.files[LOG];
  if (log === undefined) return judgeRefusal(testCase, output, match);
  const size = log.slice(0, log.indexOf('\n')).split('|').length;
  const [wantSaid, wantLog] = [readMessages(outputOf(testCase)), readLog(log, size)];
  const gotLog = readLog(output.files.get(LOG)?.slice(0, 8 * log.length + 4096) ?? '', size);
  const heard = readMessages(output.stdout);
  const typed = [...wantLog.slice(1).map(({ tile }) => tile!), '0'];
  const won = wantSaid.length === wantLog.length;
  const endRule = won ? 'fifteen-win' : 'fifteen-quit';

  const findings: Finding[] = [];
  // Without a prompt that we know, the messages cannot be told apart by turn.
  const unprompted = heard.length === 1 && gotLog.length > (wantLog.length > 1 ? 1 : 0);
  if (unprompted) findings.push(...compareTotals(wantSaid.flat(), heard.flat(), output.stdout));
  const gotSaid = unprompted ? wantSaid : heard;

  let logAgrees = true;
  for (let turn = 0; turn < wantSaid.length; turn++) {
    const expected = { said: wantSaid[turn], logged: wantLog[turn] };
    const actual = { said: gotSaid[turn], logged: logAgrees ? gotLog[turn] : expected.logged };
    const wrongPlay = findWrongPlay(turn, expected, actual, size);
    const badLog: Finding | undefined = wrongPlay
      ? undefined
      : compareLog(expected, actual, output);
    const misprints = wrongPlay ? [] : [badLog, compareMessages(expected, actual, match)];
    if (badLog && turn < wantLog.length) logAgrees = false;
    for (const found of [...misprints, wrongPlay]) {
      if (!found || (found !== wrongPlay && findings.some(({ cause }) => cause === found.cause)))
        continue;
      findings.push({ ...found, turn, typed: typed.slice(0, turn) });
    }
    if (wrongPlay) {
      const tested = logAgrees && turn === wantLog.length && testCase.rule !== endRule;
      return { findings, derailed: true, tested, endRule };
    }
  }
  const needsLog = testCase.rule === 'fifteen-start' || testCase.rule === 'fifteen-slide';
  return { findings, derailed: false, tested: logAgrees || !needsLog, endRule };
}

function judgeRefusal(testCase: Case, { stdout }: Run, match: Match): Comparison {
  const endRule = testCase.args.length === 1 ? 'fifteen-size' : 'fifteen-usage';
  const found = compareText(outputOf(testCase), stripVTControlCharacters(stdout), match);
  const summary = 'The program should print just this message, and end.';
  const findings = found ? [{ ...found, ...behaviour(endRule), summary }] : [];
  return { findings, derailed: found !== undefined, tested: true, endRule };
}

function spoken(expected: Turn, actual: Turn): Pick<Finding, 'expected' | 'actual'> {
  const show = ({ said = [] }: Turn): string => said.map(({ text }) => `${text}\n`).join('');
  return { expected: show(expected), actual: show(actual) };
}

function written(expected: Turn, actual: Turn): Pick<Finding, 'expected' | 'actual' | 'file'> {
  return { file: LOG, expected: expected.logged?.text ?? '', actual: actual.logged?.text ?? '' };
}

/** A difference that puts the program in another game than the case's. */
function findWrongPlay(
  turn: number,
  expected: Turn,
  actual: Turn,
  size: number,
): Finding | undefined {
  const heard = (rule: RuleName, summary: string): Finding => ({
    ...behaviour(rule),
    summary,
    ...spoken(expected, actual),
  });
  if (!expected.logged) {
    return says(actual, 'prompt') ? heard('fifteen-quit', 'The game goes on after 0.') : undefined;
  }
  if (says(actual, 'refusal'))
    return heard('fifteen-size', 'The program refuses a size that is right.');

  const moveRule = says(expected, 'illegal') ? 'fifteen-illegal' : 'fifteen-slide';
  const rule = turn ? moveRule : 'fifteen-start';
  const want = expected.logged.board!;
  const got = actual.logged?.tile === expected.logged.tile ? actual.logged?.board : undefined;
  const at = got ? want.findIndex((tile, index) => tile !== got[index]) : -1;
  if (got && at >= 0) {
    const [is, should] = [got[at]!, want[at]!].map((tile) => (tile === '0' ? 'the blank' : tile));
    const place = `Row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}`;
    const summary = `${place} holds ${is!} and should hold ${should!}.`;
    return { ...behaviour(rule), summary, ...written(expected, actual) };
  }

  if (says(actual, 'prompt')) {
    return says(expected, 'win')
      ? heard('fifteen-win', 'The game goes on, and should be won.')
      : undefined;
  }
  if (says(actual, 'win')) {
    return says(expected, 'win')
      ? undefined
      : heard('fifteen-win', 'The game is won, and should go on.');
  }
  // A board that was logged shows that the move itself went well.
  const stuck = heard(got && turn ? 'fifteen-win' : rule, 'The messages stop here, too early.');
  return { ...stuck, stops: true };
}

function compareLog(expected: Turn, actual: Turn, { files }: Run): Finding | undefined {
  if (expected.logged?.text === actual.logged?.text) return undefined;
  let summary = `${LOG} does not have this turn as it should.`;
  if (!files.has(LOG)) summary = `The program left no ${LOG} in its current folder.`;
  else if (!actual.logged) summary = `${LOG} stops here, too early.`;
  else if (!expected.logged) summary = `${LOG} goes on after the game has ended.`;
  return { ...behaviour('fifteen-log'), summary, ...written(expected, actual) };
}

function compareMessages(expected: Turn, actual: Turn, match: Match): Finding | undefined {
  for (const message of Object.keys(MESSAGE_RULES) as Message[]) {
    const [want, got] = [expected, actual].map(({ said = [] }) =>
      said.flatMap((each) => (each.message === message ? [each.text] : [])),
    ) as [string[], string[]];
    if (matches(want.join('\n'), got.join('\n'), match)) continue;
    const unjust = message === 'illegal' && want.length === 0;
    const rule = unjust
      ? expected.logged
        ? 'fifteen-slide'
        : 'fifteen-quit'
      : MESSAGE_RULES[message];
    let summary = 'A message is not worded as it should be.';
    if (got.length < want.length) summary = `The program does not print "${want[0]!}".`;
    if (got.length > want.length) summary = `The program prints "${got[0]!}" once too often.`;
    return { ...wording(rule), summary, ...spoken(expected, actual) };
  }
  return undefined;
}

function compareTotals(expected: Said, actual: Said, stdout: string): Finding[] {
  const count = (said: Said, wanted: Message): number =>
    said.filter(({ message }) => message === wanted).length;
  return expected.flatMap(({ message, text }, index) => {
    const [want, got] = [count(expected, message), count(actual, message)];
    if (want === got || expected.findIndex((each) => each.message === message) < index) return [];
    const summary = `The program prints "${text}" ${got} times, not ${want}.`;
    const ending = stripVTControlCharacters(stdout).split('\n').slice(-6).join('\n');
    return [{ ...wording(MESSAGE_RULES[message]), summary, expected: text, actual: ending }];
  });
}
