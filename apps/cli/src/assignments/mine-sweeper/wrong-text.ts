// Judges the words and spacing of one turn. Whatever is wrong here, the game itself can go on.
import type { RuleName } from '@tilegames/conformance';
import { matches, type Match } from '@tilegames/grader';
import { behaviour, wording, type Blame, type Blamed } from '../blame.ts';
import { linesOf, patternOf } from '../wording.ts';
import type { Part, Turn } from './turns.ts';

/** What each part is called, and the rule that gives its text. */
const PARTS: Readonly<Record<Part | 'prompt', readonly [name: string, rule: RuleName]>> = {
  placing: ['the list of mines', 'placement'],
  left: ['the line of mines left', 'board'],
  board: ['the board', 'board'],
  revealed: ['the message for a revealed tile', 'already-revealed'],
  result: ['the result', 'ending'],
  prompt: ['the prompt', 'prompt'],
  menu: ['the menu', 'menu'],
  other: ['text of its own', 'board'],
};

/** A message that is missing while other text is there has been reworded. */
const MESSAGES: readonly Part[] = ['revealed', 'result'];

/**
 * Where stray text can turn up, from the most frequent. One print statement may show in several of
 * them, and is blamed on the first.
 */
const PLACES = ['start', 'menu', 'move', 'rare'] as const;
type Place = (typeof PLACES)[number];

/** What a turn should print, part by part. */
export type Due = readonly (readonly [Part, string])[];

/** `rule` is the one that says what this turn should print. */
export function wrongText(due: Due, rule: RuleName, turn: Turn, match: Match): Blamed[] {
  const dueParts = due.map(([part]) => part);
  const printed = new Map(turn.parts);
  const reworded = MESSAGES.find((part) => dueParts.includes(part) && !printed.has(part));
  if (reworded && printed.get('other')?.trim()) {
    printed.set(reworded, printed.get('other')!);
    printed.delete('other');
  }
  const found: Blamed[] = [];
  const add = (blame: Blame & Pick<Blamed, 'notes'>, summary: string): void => {
    const [expected, actual] = [due, [...printed]].map((parts) =>
      parts.map(([, text]) => text).join(''),
    );
    found.push({ ...blame, summary, expected: expected!, actual: actual! });
  };

  for (const [part, text] of due) {
    const actual = printed.get(part);
    // A missing board takes its line of mines left with it.
    if (part === 'left' && actual === undefined && !printed.has('board')) continue;
    if (actual === undefined)
      add(blameMissing(part, rule), `The program does not print ${PARTS[part][0]}.`);
    else found.push(...misprint(part, text, actual, match, rule === 'ending'));
  }
  const extra = [...printed.keys()].filter((part) => part !== 'other' && !dueParts.includes(part));
  if (extra.length > 0) {
    const names = extra.map((part) => PARTS[part][0]).join(' and ');
    add({ rule, cause: `${rule}:parts` }, `The program prints ${names} here, and should not.`);
  }
  const stray = printed.get('other') ?? '';
  if (stray && !matches('$', `${stray}$`, match)) {
    const place = turn.strayFirst ? 'menu' : placeOf(rule, dueParts);
    for (const each of blameStray(stray, turn.strayFirst ? 'menu' : rule, place))
      add(each, each.summary);
  }
  const order = [...printed.keys()].filter((part) => dueParts.includes(part));
  if (!reworded && order.length === due.length && order.join() !== dueParts.join()) {
    add({ rule, cause: `${rule}:order` }, 'The right things are printed, in the wrong order.');
  }
  return found;
}

function placeOf(rule: RuleName, due: readonly Part[]): Place {
  if (rule !== 'board') return 'rare';
  return due.includes('menu') ? 'move' : 'start';
}

function blameMissing(part: Part, rule: RuleName): Blame {
  if (part === 'left') return wording('mines-left');
  if (part === 'board')
    return { rule, cause: `${rule}:missing`, yieldsTo: rule === 'board' ? [] : ['board:missing'] };
  return { rule: PARTS[part][1], cause: `${part}:missing` };
}

/** One print statement gives the same words each time, around whatever values. */
function gistsOf(text: string): string[] {
  const gists = linesOf(text.slice(0, 1000)).map((line) => line.match(/\p{L}+/gu)?.join(' ') ?? '');
  return gists.some(Boolean) ? gists.filter(Boolean) : [''];
}

/** Each line of stray text may come from a print statement of its own. */
export function blameStray(
  text: string,
  rule: RuleName,
  place: Place,
): (Blame & Pick<Blamed, 'summary' | 'notes'>)[] {
  return [...new Set(gistsOf(text))].map((gist) => ({
    rule,
    cause: `${rule}:stray`,
    shows: [`${place}:${gist}`],
    yieldsTo: PLACES.slice(0, PLACES.indexOf(place)).map((earlier) => `${earlier}:${gist}`),
    summary: `The program prints ${text.trim() ? 'text of its own' : 'blank space'} here, and should not.`,
    notes: gist ? ['Text for debugging can go to standard error, which is not compared.'] : [],
  }));
}

/** What is wrong with one part, if anything. */
export function misprint(
  part: Part | 'prompt',
  expected: string,
  actual: string,
  match: Match,
  atEnd = false,
): Blamed[] {
  if (expected === actual) return [];
  // What follows a question is on its line, so even a loose match minds how the question ends.
  const end = part === 'prompt' || part === 'menu' ? '$' : '';
  const same = (a: string, b: string): boolean => matches(a + end, b + end, match);
  if (same(expected, actual)) return [];

  const found: Blamed[] = [];
  let compared = actual;
  const [due, shown] = [expected, actual].map((text) => /-?\d+/.exec(text)?.[0]);
  if (part === 'left' && due && shown && due !== shown) {
    const summary = `The mines left are ${shown}, and should be ${due}.`;
    found.push({ ...behaviour('mines-left'), summary, expected, actual });
    compared = actual.replace(shown, due);
    if (same(expected, compared)) return found;
  }

  const [name, ownRule] = PARTS[part];
  const spacing = matches(expected, compared, { ...match, spacing: 'words' });
  const how = spacing ? 'whitespace' : part === 'board' ? 'layout' : 'text';
  const blame: Blame =
    part === 'board' && atEnd
      ? { rule: 'ending', cause: 'ending:board', yieldsTo: ['board:wording'] }
      : wording(ownRule);
  // Stray text that is printed with every prompt or menu has been learnt as a part of it.
  const shows = end ? gistsOf(actual).map((gist) => `menu:${gist}`) : [];
  const summary =
    patternOf(expected) === patternOf(actual)
      ? `The numbers in ${name} are wrong.`
      : `The ${how} of ${name} is not as it should be.`;
  return [...found, { ...blame, shows, summary, expected, actual }];
}
