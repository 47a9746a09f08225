// Reads the boards that `fifteen solve` is given.
import { Stop } from '@tilegames/console/trouble';
import { MIN_SIZE } from '@tilegames/engine/fifteen';
import { withoutBorders } from '../reading/borders.ts';
import { withoutBullets } from '../reading/bullets.ts';
import { unnest } from '../reading/lists.ts';
import { isProse, noteSkipped } from '../reading/prose.ts';
import { linesOf, unwrap } from '../reading/unwrap.ts';
import { placeOf, unreadable, wordsOf, type Line, type Note } from '../reading/vocabulary.ts';
import { lastBoard } from './game-output.ts';
import { checkPuzzle, type Goal, type Puzzle } from './goal.ts';
import { readGrid } from './grid.ts';
import { withoutRemarks } from './remarks.ts';
import { boardAt, joinedTiles, numbersIn, tilesIn } from './tiles.ts';

export interface ReadOptions {
  readonly goal?: Goal | undefined;
  readonly note?: Note;
}

/** What may stand before a board on its line: `12.`, `12:`, or the size in one of Tatham's game IDs. */
const LINE_LABEL = /^\s*(\d+[.:)]\s|\dx\d:)/;
/** Such as `Start:` or `tiles =`, before a whole board. */
const NAME = /^\s*\p{L}[^:=]{0,40}[:=](?=(\D{1,4}\d{1,2}){8}| *\d{9}\s*$)/u;

const BATCH_SAMPLE = 100;
/** More boards than fit in the megabyte that is read. */
const MAX_BATCH_LINES = 120_000;

/** One board: a row a line, or all on one line, or a tile a line. Bad text is exit 2. */
export function parseGrid(text: string, source: string, options: ReadOptions = {}): Puzzle {
  const { goal = 'blank-last', note = () => undefined } = options;
  const { tiles, odd } = naming(source, () => readGrid(gridLines(unwrap(text), note), note));
  const puzzle = checkPuzzle(source, tiles, goal);
  if (odd) throw new Stop(2, `${source}, ${odd}`);
  return puzzle;
}

function gridLines(unwrapped: string, note: Note): Line[] {
  const played = lastBoard(unwrapped);
  if (played) {
    note(`it is a game, so the board that is read is its last, from ${placeOf(played[0]!)}`);
    return played;
  }
  if (/^[\d \t]*(# \d[\d \t]*|\d #)$/m.test(unwrapped))
    note('what follows # is a comment: if it is meant for the blank, write _');
  const text = withoutComments(unwrapped);
  // A batch may be of any length, and its start is enough to know it by.
  const filled = batchLines(text.split('\n', BATCH_SAMPLE).join('\n')).filter(
    ({ text }) => /\d/.test(text) && !isProse(text, tilesIn),
  );
  if (filled.length > 1 && filled.every(isWholeBoard))
    unreadable('it holds a board a line: add --batch');
  const lines = withoutBorders(linesOf(unnest(text, tilesIn)), tilesIn);
  return withoutProse(withoutRemarks(withoutBullets(lines, tilesIn, note), note), note);
}

function isWholeBoard({ text }: Line): boolean {
  const words = wordsOf(text);
  if (words.length < MIN_SIZE ** 2) return !!joinedTiles(words);
  return words.some((word) => tilesIn(word) && !Number(word));
}

/** A board a line. Bad text is exit 2. */
export function parseBatch(text: string, source: string, options: ReadOptions = {}): Puzzle[] {
  const { goal = 'blank-last', note = () => undefined } = options;
  const rows = naming(source, () =>
    withoutProse(batchLines(withoutComments(unwrap(text))), note).map((line) => ({
      place: placeOf(line),
      numbers: numbersIn({ ...line, text: line.text.replace(LINE_LABEL, '') }),
    })),
  ).filter(({ numbers }) => numbers.length > 0);

  const [first, ...rest] = rows;
  if (!first) throw new Stop(2, `${source} holds no board`);
  const figure = first.numbers.length === 1 && rest.length > 0 ? first.numbers[0]! : NaN;
  if (figure === rest.length || figure ** 2 === rest[0]?.numbers.length) {
    note(`${first.place} is read as the number of boards, or their size`);
    rows.shift();
  }
  const offset = offsetOf(
    rows.map(({ numbers }) => numbers),
    note,
  );
  return rows.map(({ place, numbers }) =>
    checkPuzzle(`${source}, ${place}`, boardAt(numbers, offset) ?? numbers.slice(offset), goal),
  );
}

function batchLines(text: string): Line[] {
  return withoutBorders(linesOf(text.replace(/(?<!\/)\/(?!\/)/g, ' '), MAX_BATCH_LINES), tilesIn);
}

/** 1 if the lines are numbered. A line's number may equal its last tile, so all of them decide. */
function offsetOf(lines: readonly (readonly number[])[], note: Note): 0 | 1 {
  const boardsAt = (offset: number): number => lines.filter((line) => boardAt(line, offset)).length;
  const [plain, numbered] = [boardsAt(0), boardsAt(1)];
  const countsUp = lines.length > 1 && lines.every(([first], n) => first === lines[0]![0]! + n);
  if (numbered > plain || (numbered === lines.length && countsUp)) {
    note("the first number of each line is read as the line's own, and not as a tile");
    return 1;
  }
  if (numbered === lines.length)
    note('the last number of each line is read as a length, and not as a tile');
  return 0;
}

/** Puts the file's name before any error. */
function naming<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    const { message } = error;
    if (message.startsWith('it ')) throw new Stop(2, source + message.slice('it'.length));
    throw new Stop(2, `${source}${message.startsWith('line') ? ',' : ':'} ${message}`);
  }
}

/** A line of several dashes is a border, as only one tile can be the blank. */
function withoutComments(text: string): string {
  return text
    .replace(/#.*/g, '')
    .replace(/^[ \t|-]+$/gm, (line) => (line.split('-').length > 2 ? '' : line));
}

/** A line with a board's worth of numbers is no title, whatever words it has. */
function withoutProse(all: readonly Line[], note: Note): Line[] {
  const lines = all.map(({ number, text }) => ({ number, text: text.replace(NAME, '') }));
  const isTitle = ({ text }: Line): boolean =>
    /^\s*[.?!]{3,}\s*$/.test(text) ||
    (isProse(text, tilesIn) &&
      (text.trimStart().startsWith('//') ||
        (wordsOf(text).filter(tilesIn).length < MIN_SIZE ** 2 - 1 && !/\b\d{9}\b/.test(text))));
  noteSkipped(lines.filter(isTitle), note);
  // One dash is the blank, and more are a border.
  const rows = lines.filter(
    (line) => !isTitle(line) && /[^\s,;|"[\](){}-]|^\s*-\s*$/.test(line.text),
  );
  if (rows.length === 0) unreadable('it holds no board');
  return rows;
}
