/**
 * Gives the `read` of a test program. It takes numbers as scanf does, or with `byLine` as fgets and
 * sscanf do. `atEnd` is called when the input runs out, with whether the program then quits.
 */
export function readerOf(text, atEnd) {
  const lines = text
    .split('\n')
    .map((line) => line.split(/\s+/).filter(Boolean).map(Number))
    .filter(({ length }) => length > 0)
    .reverse();
  return (count, byLine, quits) => {
    const numbers = [];
    while (numbers.length < count) {
      const line = lines.pop() ?? atEnd(quits);
      numbers.push(...line.splice(0, count - numbers.length));
      // A number that is not on the line leaves its variable as it was.
      if (byLine) return [...numbers, -1].slice(0, count);
      if (line.length > 0) lines.push(line);
    }
    return numbers;
  };
}
