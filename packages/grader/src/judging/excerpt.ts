import { startOfLine } from '../model/lines.ts';

/** The most lines that are shown of one side of a failure. */
export const LINES = 40;
const LINES_BEFORE = 3;
const WIDTH = 120;

/** The length of the start that two texts share. */
export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Two texts, cut down to a page around their first difference. */
export function excerpt(expected: string, actual: string): { expected: string; actual: string } {
  const shared = sharedStart(expected, actual);
  const column = shared - startOfLine(expected, shared);
  const left = column > WIDTH - 20 ? column - WIDTH / 2 : 0;
  const fits = expected.split('\n', LINES + 1).length <= LINES;
  const top = fits ? 0 : startOfLine(expected, shared, LINES_BEFORE);

  const crop = (line: string): string =>
    (left && line ? '…' : '') +
    line.slice(left, left + WIDTH) +
    (line.length > left + WIDTH ? '…' : '');
  const cut = (text: string): string => {
    const lines = text.slice(top).split('\n', LINES + 1);
    return lines.map((line, index) => (index < LINES ? crop(line) : '')).join('\n');
  };
  return { expected: cut(expected), actual: cut(actual) };
}
