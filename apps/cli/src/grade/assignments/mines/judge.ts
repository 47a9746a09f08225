// Follows a Minesweeper through a case. A slip in wording is noted and passed over; the first
// difference in the game itself ends the walk, as nothing after it can be expected to agree.
import { outputOf } from '@tilegames/conformance';
import type { Case } from '../../case.ts';
import { behaviour, wording, type Finding, type Judgement } from '../../judging/finding.ts';
import { matches, type Match } from '../../judging/match.ts';
import { compareText } from '../../judging/text.ts';
import type { Output } from '../../running/run.ts';
import { findFault } from './faults.ts';
import { readPlaced } from './placement.ts';
import { readReplies } from './replies.ts';
import { scriptOf } from './script.ts';
import { findSlips } from './slips.ts';

/** The rules that only the last step of a case puts to the test. */
const END_RULES = ['usage', 'win', 'lose', 'ending'];

export function judgeMines(testCase: Case, { stdout }: Output, match: Match): Judgement {
  const expected = outputOf(testCase);
  const endRule = expected.includes('Usage:') ? 'usage' : 'ending';
  if (matches(expected, stdout, match)) {
    return { findings: [], derailed: false, tested: true, endRule };
  }

  // What a program prints in a loop at the end of its input is not worth reading.
  const actual = stdout.slice(0, 4 * expected.length + 4096).replaceAll('\r\n', '\n');
  const findings = match === 'exact' && stdout.includes('\r\n') ? [lineEnds(expected, stdout)] : [];
  const script = scriptOf(testCase);
  const replies = readReplies(actual);
  const placed = readPlaced(replies[0]!.text).slice(0, Number(testCase.args[2]) || 0);

  for (const [index, step] of script.steps.entries()) {
    const reply = replies[index]!;
    if (reply.text === step.reply.text) continue;
    const scene = { testCase, script, step, reply, match };
    const fault = findFault(scene);
    for (const found of fault ? [fault] : findSlips(scene)) {
      if (found !== fault && findings.some(({ cause }) => cause === found.cause)) continue;
      findings.push({ ...found, turn: step.turn, typed: script.lines.slice(0, step.typed) });
    }
    if (fault) {
      const tested = index > 0 && !step.reply.asks && !END_RULES.includes(testCase.rule ?? '');
      return { findings, derailed: true, tested, endRule, placed };
    }
  }
  if (findings.length === 0) {
    findings.push({ ...compareText(expected, stdout, match)!, ...behaviour('board') });
  }
  return { findings, derailed: false, tested: true, endRule, placed };
}

function lineEnds(expected: string, actual: string): Finding {
  return {
    ...wording('board'),
    cause: 'line-ends',
    summary: 'Lines end in a carriage return and a line feed, as on Windows.',
    expected: expected.slice(0, expected.indexOf('\n') + 1),
    actual: actual.slice(0, actual.indexOf('\r\n') + 2),
  };
}
