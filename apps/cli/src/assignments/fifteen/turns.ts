// Reads what any Playthrough of Fifteen leaves behind, its messages and its log, turn by turn.
import { stripVTControlCharacters } from 'node:util';

const MESSAGES = {
  greeting: /welcome\s+to\s+(?:the\s+)?game\s+of\s+fifteen/,
  prompt: /tile\s+to\s+move(?:\s*\(0\s+to\s+exit\))?(?: ?:)? ?/,
  illegal: /illegal\s+move[.!]?/,
  win: /\bwin!|^win$/,
  refusal: /usage:|board\s+must\s+be/,
} as const;

export type Message = keyof typeof MESSAGES;

const ANY_MESSAGE = new RegExp(
  Object.entries(MESSAGES)
    .map(([name, { source }]) => `(?<${name}>${source})`)
    .join('|'),
  'gim',
);

/** The messages from one prompt to the next, which is the last of them. The drawing is left out. */
export type Said = readonly { readonly message: Message; readonly text: string }[];

export function readMessages(stdout: string): Said[] {
  const turns: Said[number][][] = [[]];
  for (const found of stripVTControlCharacters(stdout).matchAll(ANY_MESSAGE)) {
    const message = (Object.keys(MESSAGES) as Message[]).find((name) => found.groups![name])!;
    turns.at(-1)!.push({ message, text: found[0] });
    if (message === 'prompt') turns.push([]);
  }
  return turns;
}

/** One turn of a log. The first has no tile. */
export interface Logged {
  /** With 0 for the blank, whatever the program wrote for it. */
  readonly text: string;
  readonly tile: string | undefined;
  /** Nothing if the lines are no board of this size. */
  readonly board: readonly string[] | undefined;
}

export function readLog(log: string, size: number): Logged[] {
  const lines = log.split('\n').filter((line) => line.trim());
  const asTile = (word: string): string => {
    const tile = Number(word);
    return Number.isInteger(tile) && tile > 0 && tile < size * size ? String(tile) : '0';
  };
  const turns: Logged[] = [];
  for (let at = 0; at < lines.length; at += size) {
    const tile = at ? lines[at++]!.trim() : undefined;
    const written = lines.slice(at, at + size);
    const rows = written.map((line) => line.split('|').map(asTile));
    const whole = rows.length === size && rows.every((row) => row.length === size);
    const shown = whole ? rows.map((row) => row.join('|')) : written;
    const text = [...(tile === undefined ? [] : [tile]), ...shown, ''].join('\n');
    turns.push({ text, tile, board: whole ? rows.flat() : undefined });
  }
  return turns;
}
