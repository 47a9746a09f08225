import { suggest } from '@tilegames/console/text';
import { InvalidArgumentError } from 'commander';
import { isInteger } from '../exact/scanner.ts';

/** Reads a flag's value as a whole number. */
export function integer(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (isInteger(text.trim()) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const seed = integer(0, 2 ** 32 - 1);

/** Reads a flag's value as `ROW,COL`, counted from 1, and gives the two counted from 0. */
export function tile(text: string): [row: number, col: number] {
  const [row, col] = /^\s*(\d+)\s*[, ]\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (row && col) return [row - 1, col - 1];
  throw new InvalidArgumentError('It must be a row and a column, counted from 1, such as 3,5.');
}

/** Reads a flag's value as one of `choices`, in any case. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
): (text: string) => Choice {
  return (text) => {
    const found = choices.find((known) => known === text.trim().toLowerCase());
    if (found) return found;
    const near = suggest(text, choices);
    throw new InvalidArgumentError(
      near ? `Did you mean ${near}?` : `It must be one of ${choices.join(', ')}.`,
    );
  };
}

/** The end of a command's help: each command line, under what it does. */
export function examples(lines: Readonly<Record<string, string>>): string {
  const entries = Object.entries(lines).map(([line, purpose]) => `  # ${purpose}\n  ${line}`);
  return `\nExamples:\n${entries.join('\n\n')}`;
}
