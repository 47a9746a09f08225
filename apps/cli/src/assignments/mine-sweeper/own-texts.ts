// Learns a program's own prompt, menus and line of mines left. Nothing marks where one text ends and
// the next begins, but turns that share some of them and not others do.
import { hasWords, linesOf, patternOf, sharedEnd, sharedStart } from '../wording.ts';
import type { Probe, Probes } from './probes.ts';
import type { Patterns } from './turns.ts';

export interface OwnTexts {
  readonly patterns: Patterns;
  /** The menus of a concealed, a marked and a questioned tile. */
  readonly menus: readonly [string, string, string];
}

/** Whatever cannot be learnt is taken to be as `assigned`. */
export function learnTexts(probes: Probes, assigned: Patterns): OwnTexts {
  const left = learnLeft(probes.mark.texts[0] ?? '', assigned.left);
  const turn = ({ texts }: Probe, n: number): string =>
    (texts[n] ?? '').replace(new RegExp(left), '');

  const plain = turn(probes.mark, 1);
  const prompt = learnPrompt(
    plain,
    [turn(probes.offBoard, 1), turn(probes.cancel, 1), turn(probes.revealed, 2)],
    assigned,
  );
  const menu = (acted: string, cancelled: string): string =>
    ownPart(learnMenu(acted, cancelled, prompt), assigned.menu);
  const menus = [
    menu(plain, turn(probes.cancel, 1)),
    menu(turn(probes.mark, 2), turn(probes.keepMark, 2)),
    menu(turn(probes.question, 2), turn(probes.keepQuestion, 2)),
  ] as const;
  const longestFirst = menus.filter(hasWords).sort((a, b) => b.length - a.length);
  const anyMenu = [...longestFirst.map(patternOf), assigned.menu].join('|');
  const patterns = { ...assigned, left, prompt, menu: anyMenu };
  const revealed = learnRevealed(turn(probes.revealed, 2), plain, patterns);
  return { patterns: { ...patterns, revealed }, menus };
}

function learnLeft(opening: string, assigned: string): string {
  const lines = linesOf(opening).filter((line) => /\d/.test(line));
  const signs = [new RegExp(assigned), /left|remain/i, /^(?=\D*\d+\D*$).*(mine|bomb|flag)/is];
  const line = signs.map((sign) => lines.findLast((each) => sign.test(each))).find(Boolean);
  const own = line ? patternOf(ownPart(line, assigned)) : assigned;
  // Careful students write "There is 1 mine left".
  return own.replace(/\bare\b/, '(?:are|is)').replace(/\b(mine|bomb)s\b/i, '$1s?');
}

/** A `plain` turn is a prompt and a menu. The `others` start with a refused tile or a cancel. */
function learnPrompt(plain: string, others: readonly string[], assigned: Patterns): string {
  const telling = others.filter((text) => text.trim() && patternOf(text) !== patternOf(plain));
  const [words] = telling
    .map((text) => {
      const plainTurn = text.length > plain.length ? sharedEnd(text, plain) : '';
      return sharedStart(plain, text.slice(0, text.length - plainTurn.length));
    })
    .sort((a, b) => a.length - b.length);
  if (words === undefined) return assigned.prompt;
  const head = words + /^\s*/.exec(telling.reduce(sharedStart, plain).slice(words.length))![0];

  // The head also has whatever follows every board. That is not repeated when the prompt is.
  const [repeated = ''] = telling
    .map((text) => longestRepeat(head, text.slice(sharedStart(text, head).length)))
    .sort((a, b) => b.trim().length - a.trim().length || a.length - b.length);
  const [prompt] = (hasWords(repeated) ? repeated : head.trimStart()).split(
    new RegExp(assigned.menu),
  );
  return patternOf(ownPart(prompt!, assigned.prompt));
}

/** The longest end of `head` that is found in `text`. */
function longestRepeat(head: string, text: string): string {
  const ends = [...head.slice(0, 500).matchAll(/\p{L}+|\d+|./gsu)].map(({ index }) =>
    head.slice(index),
  );
  return ends.find((end) => new RegExp(patternOf(end)).test(text)) ?? '';
}

/** What follows the prompt both when an action is chosen and when it is cancelled. */
function learnMenu(acted: string, cancelled: string, prompt: string): string {
  const [, prompted = '', menu = ''] = new RegExp(`(${prompt})([^]*)`).exec(acted) ?? [];
  const firstTurn = cancelled.replace(new RegExp(`(?<=\\S[^]*)${patternOf(prompted + menu)}$`), '');
  const shared = sharedStart(menu, firstTurn.replace(new RegExp(`^[^]*?(?:${prompt})`), ''));
  return hasWords(shared) ? shared : menu;
}

/** What a revealed tile is answered with, up to the next question, unless a `plain` turn has that too. */
function learnRevealed(
  refused: string,
  plain: string,
  { prompt, menu, revealed }: Patterns,
): string {
  const between = new RegExp(`(?:${prompt || '^\\s*'})([^]+?)(?:${prompt || menu})`);
  const message = between.exec(refused)?.[1] ?? '';
  const isKnown =
    new RegExp(`${menu}|${revealed}`).test(message) || new RegExp(patternOf(message)).test(plain);
  return hasWords(message) && !isKnown ? `${patternOf(message)}|${revealed}` : revealed;
}

/** If a text has the assignment's own in it, other words around that are no part of it. */
function ownPart(text: string, assigned: string): string {
  const found = new RegExp(assigned).exec(text)?.[0];
  return found && text.replace(found, '').trim() ? found : text;
}
