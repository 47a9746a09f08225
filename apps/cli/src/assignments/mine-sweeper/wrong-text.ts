// Judges the words and spacing of one turn. Whatever is wrong here, the game itself can go on.
import type { RuleName } from '@tilegames/conformance';
import { linesOf, matches, shapeOf, type Blame, type Finding, type Match } from '@tilegames/grader';
import { behaviour, wording } from '../blame.ts';
import type { Screen } from './printed-board.ts';
import type { RightGame } from './right-game.ts';

export type Fault = Blame & Pick<Finding, 'summary' | 'notes'>;

/** What the text of each rule is called. */
const NAMES: Readonly<Partial<Record<RuleName, string>>> = {
  usage: 'the usage message',
  placement: 'the list of mines',
  board: 'the board',
  'mines-left': 'the line of mines left',
  prompt: 'the prompt',
  menu: 'the menu',
  'already-revealed': 'the message for a revealed tile',
  ending: 'the result',
};
const DEBUGGING = 'Text for debugging can go to standard error, which is not compared.';
const MENU_WORDS = /reveal\b|mark|flag|question|cancel|action|option|\d[.):\]] ?\p{L}/giu;
const MINES_LEFT = /^(?=.*(mine|bomb|flag|left|remain))\D*-?\d+\D*$/is;

export const isMenu = (text: string): boolean =>
  new Set(text.toLowerCase().match(MENU_WORDS)).size > 1;

/** One print statement gives the same words each time, around whatever values. */
const gistOf = (line: string): string =>
  line
    .slice(0, 200)
    .match(/\p{L}+/gu)
    ?.join(' ') ?? '';

/** What is wrong with a text that a rule gives. `also` are other rules that may have printed more. */
export function wrongText(
  expected: string,
  actual: string,
  rule: RuleName,
  match: Match,
  ...also: RuleName[]
): Fault[] {
  // What follows a question is on its line, so even a loose match minds how the question ends.
  const end = expected.endsWith('\n') ? '' : '$';
  if (matches(expected + end, actual + end, match)) return [];
  const wanted = linesOf(expected).map(shapeOf);
  const lines = linesOf(actual);
  const own = lines.filter((line) => !wanted.includes(shapeOf(line)));
  const rest = lines.filter((line) => !own.includes(line)).join('');
  // The same line may turn up in the turns of several rules, and is one mistake.
  const stray = [...new Set(own.map(gistOf))].slice(0, 4).map((gist): Fault => ({
    suspects: [rule, ...also],
    cause: `stray ${gist}`,
    misprint: true,
    summary: `The program prints ${gist ? 'text of its own' : 'more'} here, and should not.`,
    notes: gist ? [DEBUGGING] : [],
  }));
  if (matches(expected + end, rest + end, match)) return stray;
  const fault = misprint(expected, actual, rule, match);
  return [fault, ...stray.map((each) => ({ ...each, summary: fault.summary, notes: [] }))];
}

/** A text that differs, named by the rule that it is `of`. */
export function misprint(expected: string, actual: string, of: RuleName, match: Match): Fault {
  const name = NAMES[of] ?? 'this turn';
  let summary = `The ${of === 'board' ? 'form' : 'text'} of ${name} is not as it should be.`;
  if (!actual.trim()) summary = `The program does not print ${name}.`;
  else if (matches(expected, actual, { ...match, spacing: 'words' }))
    summary = `The whitespace of ${name} is not as it should be.`;
  else if (shapeOf(expected) === shapeOf(actual) && of !== 'board')
    summary = `The numbers in ${name} are wrong.`;
  return { ...wording(of), summary };
}

/** The line of a text that tells of the mines left. `due` is the right one. */
export function lineOfMinesLeft(text: string, due: string): string {
  return (
    linesOf(text).findLast(
      (line) => shapeOf(line) === shapeOf(due) || MINES_LEFT.test(line.slice(0, 200)),
    ) ?? ''
  );
}

function wrongMinesLeft(expected: string, actual: string, match: Match): Fault[] {
  if (!actual) return [misprint(expected, actual, 'mines-left', match)];
  const [due = '', shown = ''] = [expected, actual].map((text) => /-?\d+/.exec(text)?.[0]);
  const count = {
    ...behaviour('mines-left'),
    summary: `The mines left are ${shown}, and should be ${due}.`,
  };
  const words = actual.replace(shown, due);
  return [
    ...(due === shown ? [] : [count]),
    ...(matches(expected, words, match)
      ? []
      : [{ ...misprint(expected, words, 'mines-left', match), ...wording('board') }]),
  ];
}

/** What is wrong with the text of a turn that should have a board, whatever its tiles. */
export function wrongScreen(
  { head, board, tiles, tail }: Screen,
  game: RightGame,
  match: Match,
): Fault[] {
  const [rule, tailRule] =
    game.status === 'playing' ? (['board', 'prompt'] as const) : (['ending', 'ending'] as const);
  const due = game.format(tiles ?? game.board);
  const faults: Fault[] = [];
  if (!tiles || !matches(due, board, match))
    faults.push({ ...misprint(due, board, 'board', match), ...wording(rule, 'board:wording') });
  if (!board) return faults;

  const left = game.head;
  const above = left && lineOfMinesLeft(head, left);
  const below = left && !above ? lineOfMinesLeft(tail.replace(/[^\n]*$/, ''), left) : '';
  if (below)
    faults.push({
      ...wording('board'),
      summary: 'The mines left come after the board, and should come before it.',
    });
  const rest = tail.replace(below, '');
  const blank = /^\s*\n/.exec(rest)?.[0] ?? '';
  return [
    ...faults,
    ...(left ? wrongMinesLeft(left, above || below, match) : []),
    ...wrongText('', head.replace(above, ''), rule, match),
    ...wrongText('', blank, 'board', match, tailRule),
    ...wrongText(game.tail, rest.slice(blank.length), tailRule, match),
  ];
}
