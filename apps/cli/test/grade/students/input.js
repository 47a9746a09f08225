/**
 * Gives the `read` of a test program. It takes numbers as scanf does, or with `byLine` as fgets and
 * sscanf do. `atEnd` is called when the input runs out, with whether the program then quits.
 * `onLine` is called with each line as it is taken.
 */
export function readerOf(text, atEnd, onLine = () => undefined) {
  const lines = (text.match(/[^\n]*\n|[^\n]+/g) ?? []).reverse();
  let line = [];
  return (count, byLine, quits) => {
    const numbers = [];
    while (numbers.length < count) {
      while (line.length === 0) {
        const next = lines.pop() ?? atEnd(quits);
        onLine(next);
        line = next.split(/\s+/).filter(Boolean).map(Number);
      }
      numbers.push(...line.splice(0, count - numbers.length));
      if (!byLine) continue;
      line = [];
      // A number that is not on the line leaves its variable as it was.
      return [...numbers, -1].slice(0, count);
    }
    return numbers;
  };
}
