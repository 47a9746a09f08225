// Text by its lines.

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
