// A board of Fifteen as text: on the screen, and in log.txt.
import type { Fifteen } from '@tilegames/engine/fifteen';
import { isInteger } from './scanner.ts';

/** The board with each row on a line, with `separator` between its tiles. */
function formatRows(game: Fifteen, separator: string, show: (tile: number) => string): string {
  const { size } = game.setup;
  return game.tiles
    .map((tile, index) => show(tile) + ((index + 1) % size ? separator : '\n'))
    .join('');
}

/** Tiles right-aligned to the widest, and `_` for the blank. */
export function drawFifteen(game: Fifteen): string {
  const width = String(game.setup.size ** 2 - 1).length;
  return formatRows(game, ' ', (tile) => String(tile || '_').padStart(width));
}

export function formatLogBoard(game: Fifteen): string {
  return formatRows(game, '|', String);
}

/**
 * Whether text is empty, or is the log of a game: a board, the tile typed, the next board, and so
 * on. The game may be another program's, and may be unfinished.
 */
export function isLog(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim());
  const size = lines[0]?.split('|').length;
  if (size === undefined) return true;
  if (size < 3 || lines.length < size) return false;
  return lines.every((line, index) => {
    const words = line.split('|');
    const isTypedTile = index % (size + 1) === size;
    return (
      words.length === (isTypedTile ? 1 : size) && words.every((word) => isInteger(word.trim()))
    );
  });
}
