// Reads a board from each line, as published sets have them.
import { refuse, tryEach } from '../refusal.ts';
import { hasWords, isText, NOTHING, skippedNotes, wordsOf, type Line } from '../text/lines.ts';
import { boardAt, checkTiles, numbersOf, tilesIn } from './tiles.ts';

export interface Batch {
  /** Each board, with the number of its line. */
  readonly boards: readonly { readonly line: number; readonly tiles: readonly number[] }[];
  readonly notes: readonly string[];
}

/** What may stand before a board: `12.`, `12:`, `Start:`, or the size in one of Tatham's game IDs. */
const LINE_LABEL =
  /^\s*(\d+[.:)]\s|\dx\d:|\p{L}[^:=]{0,40}[:=](?=(\D{1,4}\d{1,2}){8}| *\w{9,16}\s*$))/u;
const FEWEST_TILES = 8;

export function readBatch(all: readonly Line[]): Batch {
  const lines = all.map(({ number, text }) => ({
    number,
    text: text.replace(LINE_LABEL, '').replace(/[/;[\]]/g, ' '),
  }));
  // A line with a board's worth of numbers is no title, whatever words it has.
  const isTitle = ({ text }: Line): boolean =>
    isText(text, tilesIn) &&
    wordsOf(text).filter(tilesIn).length < FEWEST_TILES &&
    !/\d{9}/.test(text);
  const notes = skippedNotes(lines.filter(isTitle));
  const rows = lines
    .filter((line) => !isTitle(line) && hasWords(line.text))
    .map((line) => ({ line: line.number, numbers: numbersIn(line) }));

  const [first, second] = rows;
  if (!first) refuse('it holds no board');
  const figure = first.numbers.length === 1 && second ? first.numbers[0]! : NaN;
  if (figure === rows.length - 1 || figure ** 2 === second?.numbers.length)
    notes.push(`line ${rows.shift()!.line} is read as the number of boards, or their size`);

  // A line's own number may equal its last tile, so all of the lines decide whether they have one.
  const [plain, numbered] = [0, 1].map(
    (offset) => rows.filter(({ numbers }) => boardAt(numbers, offset)).length,
  ) as [number, number];
  const countsUp =
    rows.length > 1 && rows.every(({ numbers }, n) => numbers[0] === rows[0]!.numbers[0]! + n);
  if (plain === rows.length && numbered === plain && !countsUp)
    refuse(
      'the first number of each line could be its own, or the last a length: remove the one that is no tile',
    );
  const offset = Number(numbered > plain || numbered === rows.length);
  if (offset)
    notes.push("the first number of each line is read as the line's own, and not as a tile");

  const boards = rows.map(({ line, numbers }) => {
    const tiles = boardAt(numbers, offset) ?? numbers.slice(offset);
    tryEach([tiles], checkTiles, (message) => `line ${line}: ${message}`);
    return { line, tiles };
  });
  return { boards, notes };
}

function numbersIn({ number, text }: Line): number[] {
  const cells = text.split(/[,\t]/).flatMap((cell) => (hasWords(cell) ? wordsOf(cell) : ''));
  return numbersOf([{ number, cells: cells.map((cell) => cell.replace(NOTHING, '_')) }]).flat();
}
