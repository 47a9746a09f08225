import { inputOf } from '@tilegames/conformance';
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import { playFifteen } from '../../../exact/fifteen.ts';
import type { Assignment, Dice, Game } from '../assignment.ts';
import { judgeFifteen } from './judge.ts';

// The course's skeleton sleeps after its greeting, after each move, and again after an illegal one.
const GREETING_PAUSE = 0.2;
const MOVE_PAUSE = 0.05 + 0.1;

export const FIFTEEN: Assignment = {
  suite: 'fifteen',
  program: 'fifteen',
  reference: (io, { args, log }) => playFifteen(io, { args, log, onTerminal: false }),
  judge: judgeFifteen,
  pauses: (testCase) =>
    GREETING_PAUSE + MOVE_PAUSE * (inputOf(testCase).match(/\d+/g)?.length ?? 0),
  randomGame,
  player({ moves }) {
    let turn = 0;
    return () => moves[turn++]?.[0] ?? '0';
  },
  ruleOf: () => 'fifteen-slide',
};

/** A walk of the blank, with tries at tiles that are near it in the array, and at any number. */
function randomGame(dice: Dice): Game {
  const size = MIN_SIZE + dice(dice(2) ? 2 : MAX_SIZE - MIN_SIZE + 1);
  const game = new Fifteen({ size, rules: 'assignment' });
  const offsets = [-1, -1, -size, -size, 1, size, 1 - size, size - 1, -2];
  const moves: string[][] = [];
  for (let left = 8 + dice(24); left > 0; left--) {
    const { tiles } = game;
    const near = tiles[tiles.indexOf(0) + offsets[dice(offsets.length)]!];
    const tile = near ?? 1 + dice(size * size + 2);
    moves.push([String(tile)]);
    game.play(tile);
  }
  return { args: [String(size)], moves };
}
