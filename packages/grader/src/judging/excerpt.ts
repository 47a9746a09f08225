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

/** The lines of a text, each with its line end. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Where the line starts that an offset is in, or the line so many `above` that one. */
export function startOfLine(text: string, at: number, above = 0): number {
  let lineEnd = at;
  for (let left = above; left >= 0; left--) {
    lineEnd = lineEnd > 0 ? text.lastIndexOf('\n', lineEnd - 1) : -1;
  }
  return lineEnd + 1;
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
