// `NAME.rules`, beside a transcript: what only the solution could say of a case, kept for a suite
// that goes without it. After its heading, it has a line for each turn, with that turn's rules.
import { inputOf, TranscriptError } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';

const HEADING = 'tilegames rules 1';
/** On the second line. It marks a random case, which shares its point with the others. */
const KINDS = ['written', 'random'] as const;

export function formatTurnRules({ turnRules, playthrough }: Case): string | undefined {
  if (!turnRules) return undefined;
  const turns = turnRules.map((rules, turn) => [`${turn}:`, ...rules].join(' '));
  return `${[HEADING, KINDS[playthrough ? 1 : 0], ...turns].join('\n')}\n`;
}

export function withTurnRules(testCase: Case, text: string, file: string): Case {
  const [heading, kind, ...lines] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trim());
  if (heading !== HEADING) throw new TranscriptError(file, 1, `expected "${HEADING}"`);
  if (!KINDS.some((each) => each === kind)) {
    throw new TranscriptError(file, 2, `expected ${KINDS.join(' or ')}`);
  }
  const turnRules = lines.map((line, turn) => {
    const [number, ...rules] = line.split(/\s+/);
    if (number === `${turn}:`) return rules;
    throw new TranscriptError(file, turn + 3, `expected "${turn}:" and the rules of that turn`);
  });
  // A transcript cannot show a last turn in which nothing is printed.
  const silent = turnRules.length > testCase.dialogue.length ? [{ output: '', input: '' }] : [];
  const moves = inputOf(testCase)
    .split('\n')
    .slice(0, -1)
    .map((line) => [line]);
  return {
    ...testCase,
    dialogue: [...testCase.dialogue, ...silent],
    turnRules,
    ...(kind === 'random' && { playthrough: { args: testCase.args, moves } }),
  };
}
