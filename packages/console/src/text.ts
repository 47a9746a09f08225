// Words for messages, and users' own text made safe to print.
import leven from 'leven';

// Controls, direction marks, lone surrogates and whatever has no shape of its own. Joiners and
// variation selectors do have a job after an emoji or a letter of another script, and stay there.
// Unicode property escapes would say it better, but take a millisecond of every start to compile.
const UNPRINTABLE =
  /[^ -~\xa0-\u{10ffff}]|[\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffb\u{e0000}-\u{e007f}]|(?<![\xa0-\u{10ffff}])(?:[\ufe00-\ufe0f]|\u034f|\u200c|\u200d)/gu;

/** Spells out the characters that a terminal would obey or hide, so that users' text stays text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, spell);
}

/** A character as bash writes it in `$'...'`. U+DC80 to U+DCFF stand for bytes that are no UTF-8. */
export function spell(character: string): string {
  const code = character.codePointAt(0)!;
  if (code < 0xa0 || (code >= 0xdc80 && code <= 0xdcff)) return `\\x${hex(code & 0xff, 2)}`;
  return code > 0xffff ? `\\U${hex(code, 8)}` : `\\u${hex(code, 4)}`;
}

/** A user's word as it stands in a message: in quotes, and cut short if it is long. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

function hex(code: number, width: number): string {
  return code.toString(16).padStart(width, '0');
}

/** JSON that is as safe to print. `JSON.stringify` alone lets some controls through. */
export function printableJson(
  value: unknown,
  replacer?: (key: string, value: unknown) => unknown,
  indent?: number,
): string {
  const escape = (unit: string): string =>
    unit === '\n' ? unit : `\\u${hex(unit.charCodeAt(0), 4)}`;
  return JSON.stringify(value, replacer, indent).replace(UNPRINTABLE, (character) =>
    character.split('').map(escape).join(''),
  );
}

/** Such as `1 mine` or `3 mines`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first ten names, and how many more there are. */
export function listSome(names: readonly string[]): string {
  const more = names.length > 10 ? ` and ${names.length - 10} more` : '';
  return names.slice(0, 10).join(', ') + more;
}

/** The choice that a mistyped word was most likely meant to be, if any is close. */
export function suggest<Choice extends string>(
  word: string,
  choices: readonly Choice[],
): Choice | undefined {
  const typed = word.toLowerCase().slice(0, 40);
  const distance = (choice: string): number =>
    typed && choice.startsWith(typed) ? 0 : leven(typed, choice);
  return choices
    .filter((choice) => distance(choice) <= Math.max(1, Math.floor(choice.length / 2)))
    .sort((a, b) => distance(a) - distance(b))[0];
}
