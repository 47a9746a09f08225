import { inputOf } from '@tilegames/conformance';
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import { makeCase, type Assignment, type Case, type Playthrough } from '@tilegames/grader';
import { playFifteen } from '../../exact/fifteen.ts';
import {
  drawGames,
  gradablePart,
  playReference,
  recogniseBy,
  type Dice,
  type Reference,
} from '../reference.ts';
import { compareFifteen } from './judge.ts';

// The course's skeleton sleeps after its greeting, after each move, and again after an illegal one.
const GREETING_PAUSE = 0.2;
const MOVE_PAUSE = 0.05 + 0.1;

const PROGRAM = 'fifteen';
const reference: Reference = (io, args, log) => playFifteen(io, { args, log, onTerminal: false });

export const FIFTEEN: Assignment = {
  suite: 'fifteen',
  ...gradablePart(PROGRAM),
  recognise(testCase) {
    const known = recogniseBy(reference, testCase);
    return known && { ...known, program: PROGRAM };
  },
  randomGames: { draw: (seed) => drawGames(seed, randomGame), caseOf },
  diagnose: () => Promise.resolve({ compare: compareFifteen, followUps: [] }),
  pauses: (testCase) =>
    GREETING_PAUSE + MOVE_PAUSE * (inputOf(testCase).match(/\d+/g)?.length ?? 0),
};

function caseOf(name: string, { args, moves }: Playthrough): Case {
  let turn = 0;
  return makeCase(name, {
    ...playReference(reference, args, () => moves[turn++]?.[0] ?? '0'),
    title: 'A random game',
    program: PROGRAM,
    rule: 'fifteen-slide',
    assignment: FIFTEEN,
  });
}

/** A walk of the blank, with tries at tiles that are near it in the array, and at any number. */
function randomGame(dice: Dice): Playthrough {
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
