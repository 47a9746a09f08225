// Reads what any Game of Fifteen leaves behind, its output and its log, turn by turn.
import { stripVTControlCharacters } from 'node:util';
import { hasWords, linesOf, type Attempt } from '@tilegames/grader';
import { inputOf, type Exchange } from '@tilegames/transcript';
import { cutAtQuestions } from '../questions.ts';

/** The tiles row by row, with 0 for the blank. */
export type Tiles = readonly number[];

/** What is printed in one turn, without escape codes. */
export interface Printed extends Exchange {
  /** All of it but the prompt. */
  readonly text: string;
  /** There is none if the program does not go on to read. */
  readonly prompt: string | undefined;
  /** The rows of its drawing. A blank that is drawn as spaces is missing from its row. */
  readonly rows: readonly Tiles[] | undefined;
}

const asTile = (word: string, size: number): number => {
  const tile = Number(word);
  return Number.isInteger(tile) && tile > 0 && tile < size * size ? tile : 0;
};

function isRow(line: string, size: number): boolean {
  return !hasWords(line) && (line.match(/\d+/g)?.length ?? 0) >= size - 1;
}

/**
 * A Fifteen pauses, so observing all its runs would double the wait. One is observed to learn the
 * `prompts`, and each of those ends a turn. Only a program that has none is always observed.
 */
export function readTurns(
  { case: testCase, run }: Attempt,
  size: number,
  prompts: RegExp | undefined,
): Printed[] {
  const turnOf = (text: string, prompt: string | undefined, input: string): Printed => ({
    output: text + (prompt ?? ''),
    input,
    text,
    prompt,
    rows: readDrawing(text, size),
  });
  if (!prompts) {
    const turns = (run.turns ?? []).map(({ output, input }) =>
      turnOf(stripVTControlCharacters(output), input || run.askedForMore ? '' : undefined, input),
    );
    return turns.at(-1)?.input === ''
      ? turns
      : [...turns, turnOf(run.turns ? '' : run.stdout, undefined, '')];
  }
  return cutAtQuestions(stripVTControlCharacters(run.stdout), inputOf(testCase), prompts).map(
    ({ output, question, input }) =>
      turnOf(output.slice(0, output.length - (question?.length ?? 0)), question, input),
  );
}

/** What a turn asks with: its last line, unless that is a part of its drawing or its greeting. */
export function promptIn({ output }: Exchange): string | undefined {
  const line = /[^\n]*\n*$/.exec(stripVTControlCharacters(output).slice(-200))![0];
  if (!hasWords(line)) return /^\s*[>?:]+\s*$/.test(line) ? line : undefined;
  const isMessage = line.endsWith('\n') && !/tile|move|enter|[>?:]\s*$/i.test(line);
  return isMessage || /illegal/i.test(line) ? undefined : line.replace(/^\P{L}*/u, '');
}

function readDrawing(text: string, size: number): Tiles[] | undefined {
  const lines = linesOf(text)
    .filter((line) => isRow(line, size))
    .slice(-size);
  const rows = lines.map((line) =>
    (line.match(/-?\d+|(?<![^\s|[(])[_*.#xX-]+(?![^\s|\])])/g) ?? []).map((word) =>
      asTile(word, size),
    ),
  );
  const fits =
    rows.length === size && rows.every(({ length }) => length === size || length === size - 1);
  return fits ? rows : undefined;
}

/** Whether a drawing could be that of these tiles. */
export function draws(rows: readonly Tiles[] | undefined, tiles: Tiles): boolean {
  const size = Math.sqrt(tiles.length);
  return (
    rows?.every((row, n) => {
      const due = tiles.slice(n * size, (n + 1) * size);
      return String(row) === String(row.length === size ? due : due.filter(Boolean));
    }) ?? false
  );
}

/** The tiles of a drawing. A blank that cannot be seen is put at the end of its row. */
export function tilesDrawn(rows: readonly Tiles[]): Tiles {
  return rows.flatMap((row) => (row.length < rows.length ? [...row, 0] : row));
}

/** One turn of a log: the tile that was typed, and then the board. The first has no tile. */
export interface Logged {
  /** With 0 for the blank, whatever the program wrote for it. */
  readonly text: string;
  readonly written: string;
  readonly typed: string | undefined;
  /** Nothing if the lines are no board of this size. */
  readonly tiles: Tiles | undefined;
}

export function readLog(log: string, size: number): Logged[] {
  const lines = log.split('\n').filter((line) => line.trim());
  const turns: Logged[] = [];
  for (let at = 0; at < lines.length; at += size) {
    const typed = at ? lines[at++]!.trim() : undefined;
    const written = lines.slice(at, at + size);
    const rows = written.map((line) =>
      (line.match(/[^\s|,;]+/g) ?? []).map((word) => asTile(word, size)),
    );
    const whole = rows.length === size && rows.every((row) => row.length === size);
    const inForm = whole && written.every((line) => line.split('|').length === size);
    const asWritten = `${[...(typed ? [typed] : []), ...written].join('\n')}\n`;
    const text = inForm ? formatLogged(typed, rows.flat()) : asWritten;
    turns.push({ text, written: asWritten, typed, tiles: whole ? rows.flat() : undefined });
  }
  return turns;
}

export function formatLogged(typed: string | number | undefined, tiles: Tiles): string {
  const size = Math.sqrt(tiles.length);
  const board = tiles.map((tile, index) => `${tile}${(index + 1) % size ? '|' : '\n'}`).join('');
  return typed === undefined ? board : `${typed}\n${board}`;
}

/** The lines of a turn that are not its drawing. If there are none, all of them. */
export function wordsOf({ text, prompt = '' }: Printed): string {
  return linesOf(text).filter(hasWords).join('') + prompt || text;
}
