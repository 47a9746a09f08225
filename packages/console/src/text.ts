// Words for messages, and users' own text made safe to print.
import leven from 'leven';

// Controls, line separators, direction marks and the byte-order mark. Unicode property
// escapes would say it better, but take a millisecond of every start to compile.
const UNPRINTABLE = /[^ -~\xa0-\uffff]|[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** Spells out the characters that a terminal would obey or hide, so that users' text stays text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 256 ? `\\x${hex(code, 2)}` : `\\u${hex(code, 4)}`;
  });
}

/** A user's word as it stands in a message: in quotes, and cut short if it is long. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}

function hex(code: number, width: number): string {
  return code.toString(16).padStart(width, '0');
}

/** JSON that is as safe to print. `JSON.stringify` alone lets some controls through. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (character) => `\\u${hex(character.charCodeAt(0), 4)}`,
  );
}

/** Such as `1 mine` or `3 mines`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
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
