import { DIRECTIONS } from '@tilegames/engine/fifteen';
import { drawFifteen } from '../../exact/fifteen-board.ts';
import type { FifteenPlay } from '../fifteen.ts';
import type { Command, PlainGame } from './commands.ts';

export function plainFifteen(play: FifteenPlay): PlainGame {
  return {
    intro: 'Type the number of a tile to slide it, or help.',
    legend: 'Put the tiles in order, with the blank (_) last.',
    commands: [
      {
        words: ['slide', ''],
        takes: ['TILE'],
        help: 'slide a tile, and any between it and the blank',
        run: (tile) => play.move(tile),
      },
      ...DIRECTIONS.map((direction): Command => ({
        words: [direction],
        help: `slide one tile ${direction}`,
        run: () => play.slide(direction),
      })),
      { words: ['solve'], help: 'play a short solution to the end', run: () => solve(play) },
    ],
    board: () => drawFifteen(play.game),
  };
}

function solve(play: FifteenPlay): boolean {
  const moves: number[] = [];
  do {
    const tile = play.solveStep();
    if (tile === undefined) return moves.length > 0;
    moves.push(tile);
  } while (play.session.status === 'playing');
  play.message = `Slid ${moves.join(' ')}.\n${play.message}`;
  return true;
}
