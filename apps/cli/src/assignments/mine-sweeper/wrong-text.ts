// Judges the words and spacing of one turn. Whatever is wrong here, the game itself can go on.
import type { RuleName } from '@tilegames/conformance';
import { matches, type Match } from '@tilegames/grader';
import { behaviour, wording, type Blame, type Blamed } from '../blame.ts';
import { linesOf } from '../wording.ts';
import type { Part, Turn } from './turns.ts';

/** What each part is called, and the rule that gives its text. */
const PARTS: Readonly<Record<Part, readonly [name: string, rule: RuleName]>> = {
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

/** What a turn should print, part by part, and the rule that says so. */
export interface Due {
  readonly parts: ReadonlyMap<Part, string>;
  readonly rule: RuleName;
}

export function wrongText({ parts: due, rule }: Due, turn: Turn, match: Match): Blamed[] {
  const printed = new Map(turn.parts);
  printed.delete('prompt');
  const reworded = MESSAGES.find((part) => due.has(part) && !printed.has(part));
  if (reworded && printed.get('other')?.trim()) {
    printed.set(reworded, printed.get('other')!);
    printed.delete('other');
  }
  const whole = { expected: [...due.values()].join(''), actual: [...printed.values()].join('') };

  const found: Blamed[] = [];
  for (const [part, text] of due) {
    const actual = printed.get(part);
    const summary = `The program does not print ${PARTS[part][0]}.`;
    if (actual === undefined) found.push({ ...blameMissing(part, rule), summary, ...whole });
    else found.push(...misprint(part, text, actual, match, rule));
  }

  const extra = [...printed.keys()].filter((part) => !due.has(part));
  const known = extra.filter((part) => part !== 'other');
  if (known.length > 0) {
    const names = known.map((part) => PARTS[part][0]).join(' and ');
    const summary = `The program prints ${names} here, and should not.`;
    found.push({ rule, cause: `${rule}:parts`, summary, ...whole });
  }
  const stray = printed.get('other') ?? '';
  if (stray && !matches('$', `${stray}$`, match)) {
    const place = turn.strayFirst ? 'menu' : placeOf(rule, due);
    found.push({ ...blameStray(stray, turn.strayFirst ? 'menu' : rule, place), ...whole });
  }
  const order = [...printed.keys()].filter((part) => due.has(part));
  if (!reworded && order.length === due.size && order.join() !== [...due.keys()].join()) {
    const summary = 'The right things are printed, in the wrong order.';
    found.push({ rule, cause: `${rule}:order`, summary, ...whole });
  }
  return found;
}

function placeOf(rule: RuleName, due: Due['parts']): Place {
  if (rule !== 'board') return 'rare';
  return due.has('menu') ? 'move' : 'start';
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

export function blameStray(
  text: string,
  rule: RuleName,
  place: Place,
): Blame & Pick<Blamed, 'summary' | 'notes'> {
  const gists = gistsOf(text);
  const earlier = PLACES.slice(0, PLACES.indexOf(place));
  return {
    rule,
    cause: `${rule}:stray`,
    shows: gists.map((gist) => `${place}:${gist}`),
    yieldsTo: earlier.map((each) => `${each}:${gists[0]!}`),
    summary: `The program prints ${text.trim() ? PARTS.other[0] : 'blank space'} here, and should not.`,
    notes: text.trim()
      ? ['Text for debugging can go to standard error, which is not compared.']
      : [],
  };
}

/** What is wrong with one part, if anything. `rule` is that of the turn. */
export function misprint(
  part: Part,
  expected: string,
  actual: string,
  match: Match,
  rule: RuleName,
): Blamed[] {
  // What follows a question is on its line, so even a loose match minds how the question ends.
  const end = part === 'prompt' || part === 'menu' ? '$' : '';
  const same = (a: string, b: string, how = match): boolean => matches(a + end, b + end, how);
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
    part === 'board' && rule === 'ending'
      ? { rule, cause: 'ending:board', yieldsTo: ['board:wording'] }
      : wording(ownRule);
  // Stray text that is printed with every prompt or menu has been learnt as a part of it.
  const shows = end ? gistsOf(actual).map((gist) => `menu:${gist}`) : [];
  const summary = `The ${how} of ${name} is not as it should be.`;
  return [...found, { ...blame, shows, summary, expected, actual }];
}
