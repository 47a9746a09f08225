import { checkInteger, isWithin, refuse } from '../../check.ts';
import { checkGrid } from '../grid.ts';
import type { Position } from '../vocabulary.ts';
import { Knowledge } from './knowledge.ts';

/** What a position shows, before any deduction. Throws unless it has the shape of a position. */
export function readPosition(position: Position): Knowledge {
  const { rows, cols } = checkGrid(position);
  const mineCount = checkInteger('mines', position.mineCount, 0, rows * cols);
  const { tiles } = position;
  const length = (tiles as Partial<ArrayLike<number>> | null | undefined)?.length;
  if (length !== rows * cols)
    refuse('the number of tiles', length, `${rows * cols}`, 'invalid-position');

  const knowledge = new Knowledge(position, mineCount);
  for (let index = 0; index < length; index++) {
    const tile = tiles[index];
    if (tile === -1) continue;
    if (!isWithin(tile, 0, 8)) refuse(`tile ${index}`, tile, 'from -1 to 8', 'invalid-position');
    knowledge.reveal(knowledge.cellOf(index), tile);
  }
  return knowledge;
}

export function checkIndex(name: string, index: unknown, { rows, cols }: Position): number {
  return checkInteger(name, index, 0, rows * cols - 1, 'invalid-position');
}
