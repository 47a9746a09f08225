import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { readMinesBoard, type ReadOptions } from '@tilegames/boards/mines';
import {
  describeBoard,
  rowAndCol,
  startOn,
  type Board,
  type LayoutBoard,
  type PositionBoard,
  type RowAndCol,
} from '@tilegames/boards/mines/board';
import { coloursFor } from '@tilegames/console/display';
import { nameOf, readInput } from '@tilegames/console/files';
import { plural } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { Labels, Layout, measure, type Position } from '@tilegames/engine/mines';
import { examine, findFairStart, type Examination } from '@tilegames/engine/mines/solver';
import { orStop } from '../refusals.ts';
import { END_OF_INPUT_KEYS } from '../system.ts';
import { drawChances, drawLayout, LEGEND } from './map.ts';
import { hintSentence, listOf, lossSentence, namerFor, type NameTile } from './sentences.ts';

export interface AnalyzeFlags extends Pick<ReadOptions, 'labels' | 'signs'> {
  readonly mines?: number;
  readonly start?: RowAndCol;
  readonly json?: boolean;
}

/** What the command prints, as JSON and as text. */
interface Answer {
  readonly data: () => object;
  readonly paragraphs: () => string[];
}

/** One position at a time can be given far more than a hint in play. */
const BUDGET = 20_000_000;

export function runAnalyze(
  file: string,
  { mines, labels, signs, start, json }: AnalyzeFlags,
): void {
  // V8 would let the heap grow to four times what is in use, which on a large board is too much.
  setFlagsFromString('--heap-growing-percent=25');
  if (file === '-' && isatty(0))
    warn(`paste a board, then press ${END_OF_INPUT_KEYS} on a line of its own`);
  const name = nameOf(file);
  const board = orStop(
    () => readMinesBoard(readInput(file), { mineCount: mines, labels, signs }, name),
    name,
  );
  const { notes = [], signsRead = [], replay } = board;
  const reading = signsRead.length > 0 ? `Read ${signsRead.join(', ')}.` : undefined;
  for (const note of json && reading ? [...notes, reading] : notes) warn(`${name}: ${note}`);
  if (start && !('layout' in board))
    throw new Stop(2, `--start is for a layout, and ${name} holds a position`);
  const { data, paragraphs } =
    'layout' in board ? answerLayout(board, start) : answerPosition(board, name);
  const text = (): string =>
    [...paragraphs(), replay && replaySentence(replay), reading].filter(Boolean).join('\n\n');
  process.stdout.write(`${json ? JSON.stringify({ ...data(), replay }) : text()}\n`);
}

function replaySentence({ status, ms, bbbv }: NonNullable<Board['replay']>): string {
  const ending = { won: 'was won in', lost: 'was lost after', playing: 'breaks off after' }[status];
  return `The game ${ending} ${ms / 1000} s, on a board of 3BV ${bbbv}.`;
}

function answerPosition(board: PositionBoard, source: string): Answer {
  const { rules, fatal } = board;
  const { rows, cols, mineCount } = board.position;
  if (mineCount === undefined)
    throw new Stop(
      2,
      `${source}: it does not say how many mines there are in all${readingOf(board)}: add --mines`,
    );
  const position = { ...board.position, mineCount };
  const name = namerFor(new Labels({ rows, cols, rules }));
  const analysis = examineOrExplain(position, board, name);
  const { exact, probabilities, safe, mined, hint: advice, loss: review } = analysis;
  const sentence = hintSentence(advice, name);
  const loss = review && { ...review, index: fatal, text: lossSentence(review, fatal!, name) };

  const heading = `${describeBoard(position, mineCount)}${loss ? ', before the last move' : ''}`;
  const inexact = 'This position is too hard to work out fully, so the chances are estimates.';
  return {
    data: () => ({
      ...{ rows, cols, mineCount, exact, probabilities: [...probabilities], safe, mined },
      hint: { ...advice, text: sentence },
      loss,
    }),
    paragraphs: () => [
      `${heading}. Tiles are named (row, column).`,
      drawChances(board, analysis, advice, coloursFor()),
      exact ? LEGEND : `${LEGEND}\n${inexact}`,
      loss ? `${loss.text}\nHint: ${sentence}` : sentence,
    ],
  };
}

function examineOrExplain(position: Position, board: PositionBoard, name: NameTile): Examination {
  const { flags, fatal } = board;
  try {
    return examine(position, { budget: BUDGET, flags, fatal });
  } catch (error) {
    if (!(error instanceof TileGamesError) || !error.clues) throw error;
    const { message, clues } = error;
    const culprits = clues.length > 0 ? `: check ${listOf(clues, name)}` : '';
    throw new Stop(1, `${message}${culprits}${readingOf(board)}`);
  }
}

function readingOf({ signsRead = [] }: Board): string {
  return signsRead.length > 0 ? ` (reading ${signsRead.join(', ')})` : '';
}

function answerLayout({ layout: read, rules }: LayoutBoard, given: RowAndCol | undefined): Answer {
  const layout = given
    ? new Layout(
        read,
        read.mines,
        orStop(() => startOn(read, given)),
      )
    : read;
  const { rows, cols, mines } = layout;
  const name = namerFor(new Labels({ rows, cols, rules }));

  const { bbbv, openings, islands } = measure(layout);
  const fair = findFairStart(layout);
  const start = fair.start ?? layout.start;
  const from =
    start === undefined ? 'wherever it is started' : `from a first click at ${name(start)}`;
  const needsGuess = fair.exact ? fair.start === undefined : null;
  let verdict = `It needs ${needsGuess ? 'a' : 'no'} guess ${from}.`;
  if (needsGuess === null) verdict = 'It is too hard to tell whether it needs a guess.';
  if (start !== undefined && layout.tile(start) === 'mine')
    verdict = `Its first click, ${name(start)}, is a mine.`;
  return {
    data: () => ({
      ...{ rows, cols, mineCount: mines.length, bbbv, openings, islands, needsGuess },
      start: start === undefined ? null : rowAndCol(layout, start),
    }),
    paragraphs: () => [
      `${describeBoard(layout, mines.length)}.`,
      drawLayout({ layout, rules }, coloursFor()),
      `3BV ${bbbv}, ${plural(openings, 'opening')}, ${plural(islands, 'island')}.\n${verdict}`,
    ],
  };
}
