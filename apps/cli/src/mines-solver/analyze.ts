import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { coloursFor } from '@tilegames/console/display';
import { nameOf, readInput } from '@tilegames/console/files';
import { plural } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { Labels, Layout, measure } from '@tilegames/engine/mines';
import { examine, findFairStart, type Examination } from '@tilegames/engine/mines/solver';
import { END_OF_INPUT_KEYS } from '../system.ts';
import {
  describeBoard,
  rowAndCol,
  startOn,
  type Diagram,
  type LayoutDiagram,
  type PositionDiagram,
  type RowAndCol,
} from './diagram.ts';
import { drawChances, drawLayout, LEGEND } from './map.ts';
import { readBoard } from './read-board.ts';
import { hintSentence, listOf, lossSentence, namerFor, type NameTile } from './sentences.ts';

export interface AnalyzeFlags {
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

export function runAnalyze(file: string, { mines, start, json }: AnalyzeFlags): void {
  // V8 would let the heap grow to four times what is in use, which on a large board is too much.
  setFlagsFromString('--heap-growing-percent=25');
  if (file === '-' && isatty(0))
    warn(`paste a board, then press ${END_OF_INPUT_KEYS} on a line of its own`);
  const note = (message: string): void => warn(`${nameOf(file)}: ${message}`);
  const board = readBoard(readInput(file), nameOf(file), mines, note);
  const { choices, replay } = board;
  const reading = choices && `Read ${choices.join(', ')}.`;
  if (json && reading) note(reading);
  if (start && !('layout' in board))
    throw new Stop(2, `--start is for a layout, and ${nameOf(file)} holds a position`);
  const { data, paragraphs } =
    'layout' in board ? answerLayout(board, start) : answerPosition(board);
  const text = (): string =>
    [...paragraphs(), replay && replaySentence(replay), reading].filter(Boolean).join('\n\n');
  process.stdout.write(`${json ? JSON.stringify({ ...data(), replay }) : text()}\n`);
}

function replaySentence({ status, ms, bbbv }: NonNullable<Diagram['replay']>): string {
  const ending = { won: 'was won in', lost: 'was lost after', playing: 'breaks off after' }[status];
  return `The game ${ending} ${ms / 1000} s, on a board of 3BV ${bbbv}.`;
}

function answerPosition(diagram: PositionDiagram): Answer {
  const { position, rules, fatal } = diagram;
  const { rows, cols, mineCount } = position;
  const name = namerFor(new Labels({ rows, cols, rules }));
  const analysis = examineOrExplain(diagram, name);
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
      drawChances(diagram, analysis, advice, coloursFor()),
      exact ? LEGEND : `${LEGEND}\n${inexact}`,
      loss ? `${loss.text}\nHint: ${sentence}` : sentence,
    ],
  };
}

function examineOrExplain(
  { position, flags, fatal, choices }: PositionDiagram,
  name: NameTile,
): Examination {
  try {
    return examine(position, { budget: BUDGET, flags, fatal });
  } catch (error) {
    if (!(error instanceof TileGamesError) || !error.clues) throw error;
    const { message, clues } = error;
    const culprits = clues.length > 0 ? `: check ${listOf(clues, name)}` : '';
    const reading = choices ? ` (reading ${choices.join(', ')})` : '';
    throw new Stop(1, `${message}${culprits}${reading}`);
  }
}

function answerLayout(
  { layout: read, rules }: LayoutDiagram,
  given: RowAndCol | undefined,
): Answer {
  const layout = given ? new Layout(read, read.mines, startOn(read, given)) : read;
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
