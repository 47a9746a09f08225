// Reads what any Game of Fifteen leaves behind, its output and its log, turn by turn.
import { hasWords, linesOf } from '../wording.ts';

/** The tiles row by row, with 0 for the blank. */
export type Tiles = readonly number[];

/** What is printed up to a prompt, or after the last one. */
export interface Printed {
  readonly text: string;
  /** The prompt that ends it. The last has none. */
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

/** `prompt` is the source of a pattern. Without one, each drawing is taken to end a turn. */
export function readPrinted(
  output: string,
  size: number,
  prompt: string | undefined,
  limit: number,
): Printed[] {
  const pieces =
    prompt === undefined
      ? splitAfterDrawings(output, size)
      : output.split(new RegExp(`(${prompt})`), 2 * limit);
  return pieces.flatMap((text, n) =>
    n % 2 ? [] : [{ text, prompt: pieces[n + 1], rows: readDrawing(text, size) }],
  );
}

function splitAfterDrawings(output: string, size: number): string[] {
  const pieces = [''];
  let rows = 0;
  for (const line of linesOf(output)) {
    pieces.push(pieces.pop()! + line);
    if (isRow(line, size) && ++rows % size === 0) pieces.push('', '');
  }
  return pieces;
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
  const words = linesOf(text).filter(hasWords).join('') + prompt;
  return words || linesOf(text).slice(-6).join('');
}
