// Follows a Minesweeper through a case. Wrong wording is noted and passed over; the first
// difference in the game itself ends the walk, as nothing after it can be expected to agree.
import { outputOf } from '@tilegames/conformance';
import {
  compareText,
  matches,
  type Attempt,
  type Finding,
  type Comparison,
  type Match,
} from '@tilegames/grader';
import { behaviour, wording } from '../blame.ts';
import { findWrongPlay } from './wrong-play.ts';
import { readReplies } from './replies.ts';
import { expectedIn } from './steps.ts';
import { findWrongText } from './wrong-text.ts';

/** The rules that only the last step of a case puts to the test. */
const END_RULES = ['usage', 'win', 'lose', 'ending'];

export function compareMines({ case: testCase, run }: Attempt, match: Match): Comparison {
  const { stdout } = run;
  const expected = outputOf(testCase);
  const ends = expected.includes('Usage:')
    ? { endRule: 'usage', endRuleYieldsTo: 'ending' }
    : { endRule: 'ending' };
  if (matches(expected, stdout, match)) {
    return { findings: [], derailed: false, tested: true, ...ends };
  }

  // What a program prints in a loop at the end of its input is not worth reading.
  const actual = stdout.slice(0, 4 * expected.length + 4096).replaceAll('\r\n', '\n');
  const findings =
    match.spacing === 'exact' && stdout.includes('\r\n') ? [lineEnds(expected, stdout)] : [];
  const game = expectedIn(testCase);
  const replies = readReplies(actual);

  for (const [index, step] of game.steps.entries()) {
    const reply = replies[index]!;
    if (reply.text === step.reply.text) continue;
    const moment = { testCase, game, step, reply, match };
    const wrongPlay = findWrongPlay(moment);
    for (const found of wrongPlay ? [wrongPlay] : findWrongText(moment)) {
      if (found !== wrongPlay && findings.some(({ cause }) => cause === found.cause)) continue;
      findings.push({ ...found, turn: step.turn, typed: game.lines.slice(0, step.typed) });
    }
    if (wrongPlay) {
      const tested = index > 0 && !step.reply.asks && !END_RULES.includes(testCase.rule ?? '');
      return { findings, derailed: true, tested, ...ends };
    }
  }
  if (findings.length === 0) {
    findings.push({ ...compareText(expected, stdout, match)!, ...behaviour('board') });
  }
  return { findings, derailed: false, tested: true, ...ends };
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
