import { tryEach } from '../refusal.ts';
import { linesOf, withoutBorders, type Line } from '../text/lines.ts';
import { unlist } from '../text/lists.ts';
import { unwrap } from '../text/markup.ts';
import { readBatch, type Batch } from './batch.ts';
import { lastBoard } from './game-output.ts';
import { readGrid, type Reading } from './grid.ts';
import { tilesIn } from './tiles.ts';

/** More boards than fit in a megabyte. */
const MAX_BATCH_LINES = 120_000;

/**
 * One board, with each tile once, though it may be one that cannot be solved.
 *
 * @throws `Unreadable`, unless the text has exactly one reading.
 */
export function readFifteenBoard(text: string): Reading {
  const unwrapped = unwrap(text);
  const played = lastBoard(unwrapped);
  if (!played) {
    const hint = /^[\d\s]*#[\d \t]*$/m.test(unwrapped)
      ? ' (# starts a comment: write _ for the blank)'
      : '';
    const lines = plainLines(unlist(withoutComments(unwrapped), tilesIn));
    return tryEach(
      [lines],
      (all) => [readGrid(all)],
      (message) => message + hint,
    )[0]!;
  }
  const { tiles } = readGrid(played);
  return {
    tiles,
    notes: [`it is a game, so the board that is read is its last, from line ${played[0]!.number}`],
  };
}

/** A board from each line. Throws `Unreadable` if any line is none. */
export function readFifteenBatch(text: string): Batch {
  return readBatch(plainLines(withoutComments(unwrap(text)), MAX_BATCH_LINES));
}

function withoutComments(text: string): string {
  return text.replace(/#.*/g, '');
}

/** Only one tile is the blank, so a line of several dashes, dots or the like is no row. */
function plainLines(text: string, maxLines?: number): Line[] {
  const lines = linesOf(text, maxLines).filter(
    (line) => !/^[\s|]*([-.?!][\s|]*){3,}$/.test(line.text),
  );
  return withoutBorders(lines);
}
