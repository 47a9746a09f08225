// Cuts the output of any Minesweeper into turns, and each turn into the things that it says.
import { linesOf } from '../wording.ts';
import { findBoards, type Signs, type BoardSize } from './printed-board.ts';

export type Part = 'placing' | 'menu' | 'revealed' | 'left' | 'board' | 'result' | 'other';

/** The sources of patterns for a program's own texts. `prompt` is empty if it prints none. */
export type Patterns = Readonly<Record<'prompt' | 'menu' | 'left' | 'revealed' | 'result', string>>;

/** What is printed before the first prompt, or from one prompt up to the next. */
export interface Turn {
  /** Empty before the first prompt. */
  readonly prompt: string;
  /** All that follows its prompt, up to the end of the next one. */
  readonly text: string;
  /** The text of each part, in the order in which they first appear. */
  readonly parts: ReadonlyMap<Part, string>;
  /** How often it shows a menu, and so reads an action. */
  readonly menus: number;
  /** Whether text of the program's own comes before the menu. */
  readonly strayFirst: boolean;
  readonly tiles: Signs | undefined;
  /** Whether no prompt follows it. */
  readonly last: boolean;
}

const PLACING = /^(?=.*(plac|mine|bomb))\D*(?:\d+\D+)?(\d{1,9})\D+(\d{1,9})\D*$/is;

/** The row and the column of each mine that some lines announce. */
export function readPlaced(text: string): [row: number, col: number][] {
  return linesOf(text).flatMap((line) => {
    const found = PLACING.exec(line.slice(0, 200));
    return found ? [[Number(found[2]), Number(found[3])]] : [];
  });
}

export function* readTurns(
  output: string,
  size: BoardSize,
  patterns: Patterns,
): Generator<Turn, void> {
  // Without a prompt, a turn starts with whatever a tile is answered with.
  const start = patterns.prompt || `(?=${patterns.menu}|${patterns.revealed})`;
  const [prompts, menuHere] = [new RegExp(start, 'g'), new RegExp(patterns.menu, 'y')];
  let prompt: string | undefined;
  for (let at = 0; ;) {
    // A prompt as short as "> " may be part of the menu too.
    menuHere.lastIndex = at;
    const menu = prompt === undefined ? undefined : menuHere.exec(output)?.[0];
    prompts.lastIndex = at + (menu?.length ?? Number(prompt === ''));
    const next = prompts.exec(output);
    const text = output.slice(at, next?.index);
    yield {
      prompt: prompt ?? '',
      ...readParts(prompt === undefined, text, size, patterns),
      text: text + (next?.[0] ?? ''),
      last: !next,
    };
    if (!next) return;
    [prompt, at] = [next[0], next.index + next[0].length];
  }
}

type Piece = readonly [Part, string];

function readParts(
  isOpening: boolean,
  text: string,
  size: BoardSize,
  patterns: Patterns,
): Omit<Turn, 'prompt' | 'text' | 'last'> {
  let pieces: Piece[] = [['other', text]];
  const known = isOpening ? (['left'] as const) : (['menu', 'left', 'revealed', 'result'] as const);
  for (const part of known) pieces = pieces.flatMap((piece) => cutOut(piece, part, patterns[part]));

  // A board for debugging may come first, and the real one follows the mines left.
  const boards = pieces.flatMap(([part, rest], index) =>
    part === 'other' ? findBoards(rest, size).map((board) => ({ ...board, index })) : [],
  );
  const readable = boards.filter(({ tiles }) => tiles);
  const board =
    readable.find(({ index }) => pieces[index - 1]?.[0] === 'left') ??
    readable.at(-1) ??
    boards.at(-1);
  if (board) {
    const [, rest] = pieces[board.index]!;
    const { start, end } = board;
    pieces.splice(
      board.index,
      1,
      ['other', rest.slice(0, start)],
      ['board', rest.slice(start, end)],
      ['other', rest.slice(end)],
    );
  }
  if (isOpening) pieces = pieces.flatMap(cutOutPlacing);
  pieces = joinBlanks(pieces.filter(([, each]) => each !== ''));

  const parts = new Map<Part, string>();
  for (const [part, each] of pieces) parts.set(part, (parts.get(part) ?? '') + each);
  const menus = pieces.filter(([part]) => part === 'menu').length;
  return { parts, menus, strayFirst: menus > 0 && pieces[0]![0] === 'other', tiles: board?.tiles };
}

function cutOut([kind, text]: Piece, part: Part, pattern: string): Piece[] {
  if (kind !== 'other' || text === '') return [[kind, text]];
  return text.split(new RegExp(`(${pattern})`)).map((each, n) => [n % 2 ? part : kind, each]);
}

function cutOutPlacing([kind, text]: Piece): Piece[] {
  if (kind !== 'other') return [[kind, text]];
  return linesOf(text).map((line) => [readPlaced(line).length > 0 ? 'placing' : kind, line]);
}

/** Blank lines belong to the board that they surround, or else to the message beside them. */
function joinBlanks(pieces: readonly Piece[]): Piece[] {
  const owners: readonly Part[] = ['board', 'left', 'result', 'revealed', 'placing'];
  return pieces.map(([part, text], index) => {
    if (part !== 'other' || text.trim()) return [part, text];
    const isSolid = ([, each]: Piece): boolean => each.trim() !== '';
    const beside = [pieces.slice(0, index).findLast(isSolid), pieces.slice(index).find(isSolid)];
    if (beside[0]?.[0] === 'other') return [part, text];
    return [owners.find((owner) => beside.some((each) => each?.[0] === owner)) ?? part, text];
  });
}
