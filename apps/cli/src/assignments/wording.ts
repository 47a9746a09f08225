// Working with a program's texts without knowing them in advance.
import type { Case } from '@tilegames/grader';

/** A course's own texts, each by the text of the built-in assignment that it replaces. */
export type Wording = Readonly<Record<string, string>>;

/** Puts a text of the built-in assignment into the course's words. */
export type Reword = (text: string) => string;

const TOKEN = /\p{L}+|\d+|./gsu;

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function rewordBy(wording: Wording): Reword {
  const keys = Object.keys(wording).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(keys.map(escaped).join('|'), 'g');
  return (text) => (keys.length > 0 ? text.replace(pattern, (key) => wording[key]!) : text);
}

export function reworded(testCase: Case, reword: Reword): Case {
  const dialogue = testCase.dialogue.map(({ output, input }) => ({
    output: reword(output),
    input,
  }));
  return { ...testCase, dialogue };
}

/** The source of a pattern for what the same print statement gives with any other numbers. */
export function patternOf(text: string): string {
  return escaped(text).replace(/-?\d+/g, '-?\\d+');
}

/** Boards have digits and signs, and at most single letters. */
export const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);

/** The lines of a text, each with its line end. */
export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The words that `a` starts with, as far as `b` has them too. Any two numbers count as the same. */
export function sharedStart(a: string, b: string): string {
  return shared(a.match(TOKEN) ?? [], b.match(TOKEN) ?? []).join('');
}

/** As `sharedStart`, for the words that `a` ends with. */
export function sharedEnd(a: string, b: string): string {
  const backwards = (text: string): string[] => [...(text.match(TOKEN) ?? [])].reverse();
  return shared(backwards(a), backwards(b)).reverse().join('');
}

function shared(a: readonly string[], b: readonly string[]): string[] {
  const isNumber = (token = ''): boolean => /^\d/.test(token);
  const end = a.findIndex((token, n) => token !== b[n] && !(isNumber(token) && isNumber(b[n])));
  return a.slice(0, end < 0 ? undefined : end);
}
