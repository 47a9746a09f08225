import {
  parseJournal,
  parseRecord,
  Session,
  TileGamesError,
  type GameRecord,
} from '@tilegames/engine';
import { Layout, measure, MINES } from '@tilegames/engine/mines';
import { flagsOf, positionBeforeLoss } from '@tilegames/engine/mines/solver';
import { refuse } from '../refusal.ts';
import { rowAndCol, type Board } from './board.ts';

export function formatLayoutJson(layout: Layout, seed: number, first: number): string {
  const { rows, cols } = layout;
  const start = rowAndCol(layout, first);
  const mines = layout.mines.map((mine) => rowAndCol(layout, mine));
  return `${JSON.stringify({ version: 1, rows, cols, seed, start, mines })}\n`;
}

/** Whether text is one of our own objects, and not some program's list of rows. */
export function isBoardJson(text: string): boolean {
  return /^\s*\{/.test(text) && /"(version|game)"\s*:|"mines"\s*:\s*\[/.test(text);
}

/** Reads a record, or a layout as `formatLayoutJson` writes it. */
export function parseBoardJson(text: string): Board {
  let fields: Record<string, unknown>;
  try {
    fields = parseJournal(text) as typeof fields;
  } catch (error) {
    if (error instanceof TileGamesError && error.code === 'newer-version') throw error;
    const several = /\}\n+\{/.test(text);
    refuse(several ? 'it holds several boards: give one' : 'it is not valid JSON');
  }
  return 'mines' in fields
    ? { layout: readLayout(fields), rules: 'classic' }
    : readRecord(parseRecord(text));
}

function readLayout({ version, rows, cols, start, mines }: Record<string, unknown>): Layout {
  if (typeof version === 'number' && version > 1)
    refuse('this version of a layout needs a newer tilegames');
  const grid = new Layout({ rows: rows as number, cols: cols as number }, []);
  const indexOf = (name: string, tile: unknown): number => {
    const [row, col] =
      Array.isArray(tile) && tile.every(Number.isInteger) ? (tile as number[]) : [];
    if (row! >= 0 && row! < grid.rows && col! >= 0 && col! < grid.cols)
      return row! * grid.cols + col!;
    return refuse(`${name} must be a [row, col] on the board, counted from 0`);
  };
  if (!Array.isArray(mines)) refuse('"mines" must be a list of [row, col]');
  return new Layout(
    grid,
    mines.map((mine, n) => indexOf(`mine ${n + 1}`, mine)),
    start === undefined ? start : indexOf('"start"', start),
  );
}

/** A won game gives its layout, a lost one the position before its end, and any other its position. */
function readRecord(record: GameRecord): Board {
  const { game } = Session.restore(MINES, record, () => 0);
  const { rules } = game.setup;
  if (game.status === 'won' && game.layout) return { layout: game.layout, rules };

  const loss = positionBeforeLoss(game);
  return {
    position: loss?.position ?? game.position(),
    flags: flagsOf(game),
    rules,
    fatal: loss?.index,
  };
}

/** As for any record, and with the figures that players know a game by. */
export function readReplay(record: GameRecord): Board {
  const { game, status, ms } = Session.restore(MINES, record, () => 0);
  return { ...readRecord(record), replay: { status, ms, bbbv: measure(game.layout!).bbbv } };
}
