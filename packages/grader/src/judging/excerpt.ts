const LINES = 14;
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

/** Two texts, cut down to a screenful around their first difference. */
export function excerpt(expected: string, actual: string): { expected: string; actual: string } {
  const before = expected.slice(0, sharedStart(expected, actual)).split('\n');
  const column = before.at(-1)!.length;
  const left = column > WIDTH - 20 ? column - WIDTH / 2 : 0;
  const fits = expected.split('\n', LINES + 1).length <= LINES;
  const top = fits ? 0 : Math.max(0, before.length - 1 - LINES_BEFORE);

  const crop = (line: string): string =>
    (left && line ? '…' : '') +
    line.slice(left, left + WIDTH) +
    (line.length > left + WIDTH ? '…' : '');
  const cut = (text: string): string => {
    const lines = text.split('\n', top + LINES + 1).slice(top);
    return lines.map((line, index) => (index < LINES ? crop(line) : '')).join('\n');
  };
  return { expected: cut(expected), actual: cut(actual) };
}
