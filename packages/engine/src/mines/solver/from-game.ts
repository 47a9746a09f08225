// What `hint` and `reviewLoss` take, besides a game's present position.
import { Minesweeper } from '../minesweeper.ts';
import type { Position } from '../vocabulary.ts';

/** For a lost game: what the player saw before the last move, and a mine that it set off. */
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

/** The index of each tile that has a flag. */
export function flagsOf(game: Minesweeper): number[] {
  const { rows, cols } = game.setup;
  return [...Array(rows * cols).keys()].filter((index) => game.tile(index) === 'flag');
}
