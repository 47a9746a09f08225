// A course may word our assignments in its own way.
import type { Case } from '@tilegames/grader';

/** A course's own texts, each by the text of the built-in assignment that it replaces. */
export type Wording = Readonly<Record<string, string>>;

/** Puts a text of the built-in assignment into the course's words. */
export type Reword = (text: string) => string;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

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

/** A pattern for what the same print statement gives with any other numbers. */
export function patternOf(text: string): RegExp {
  return new RegExp(escaped(text).replace(/-?\d+/g, '-?\\d+'));
}
