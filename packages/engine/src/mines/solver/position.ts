// The way from a game, or from a position, into the solver.
import { checkInteger, checkNames, isWithin, refuse } from '../../check.ts';
import { checkGrid } from '../grid.ts';
import { Minesweeper } from '../minesweeper.ts';
import type { SeenBoard } from '../seen-board.ts';
import type { PartialPosition, Position } from '../vocabulary.ts';
import { Knowledge } from './knowledge.ts';

/** What a position shows, before any deduction. Throws unless it has the shape of a position. */
export function readPosition(position: PartialPosition): Knowledge {
  const { rows, cols } = checkGrid(position);
  const total = position.mineCount;
  // A misspelt total must not pass for none.
  if (total === undefined) checkNames(position, ['rows', 'cols', 'mineCount', 'tiles']);
  const mineCount = total === undefined ? NaN : checkInteger('mines', total, 0, rows * cols);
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

/** For an answer that rests on chances, in a position that has no mine total. */
export function refuseWithoutTotal(): never {
  return refuse('mineCount', undefined, 'given', 'invalid-position');
}

export function checkIndex(name: string, index: unknown, { rows, cols }: PartialPosition): number {
  return checkInteger(name, index, 0, rows * cols - 1, 'invalid-position');
}

export function checkConcealed(index: number, position: PartialPosition): number {
  if (position.tiles[checkIndex('the tile', index, position)] !== -1)
    refuse('the tile', index, 'concealed', 'invalid-position');
  return index;
}

/** What `reviewLoss` needs of a lost game: the position before the last move, and a mine that it hit. */
export function positionBeforeLoss(
  game: Minesweeper,
): { position: Position; index: number } | undefined {
  if (game.status !== 'lost') return undefined;
  const replay = new Minesweeper(game.setup, game.layout);
  for (const move of game.moves.slice(0, -1)) replay.play(move);
  const position = replay.position();
  return {
    position,
    index: Array.from(position.tiles, (_, index) => game.tile(index)).indexOf('exploded'),
  };
}

/** The index of each tile that has a flag, as `hint` takes them. */
export function flagsOf(game: Minesweeper | SeenBoard): number[] {
  const { rows, cols } = game.setup;
  return [...Array(rows * cols).keys()].filter((index) => game.tile(index) === 'flag');
}
