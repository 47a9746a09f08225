// log.txt is a board, the tile typed, the next board, and so on.
import type { Fifteen } from '@tilegames/engine/fifteen';
import { formatRows } from './fifteen-board.ts';
import { isInteger } from './numbers.ts';

export function formatLogBoard(game: Fifteen): string {
  return formatRows(game, '|', String);
}

/** Whether text is empty, or the log of a game: ours or another program's, finished or not. */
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
