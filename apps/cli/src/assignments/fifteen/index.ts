// The Game of Fifteen assignment, as the grader is given it.
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import { makeCase, type Assignment, type Case, type Playthrough } from '@tilegames/grader';
import { playFifteen, TEXTS } from '../../exact/fifteen.ts';
import {
  randomGamesOf,
  gradablePart,
  playReference,
  recogniseBy,
  resembles,
  type Dice,
  type Listed,
  type Reference,
} from '../reference.ts';
import { reworded, type Reword } from '../wording.ts';
import { listedCases } from './cases.ts';
import { diagnose } from './diagnosis.ts';

/** CS50's skeleton sleeps this many seconds after its greeting, and less after a move. */
const LONGEST_PAUSE = 2;

const PROGRAM = 'fifteen';
const reference: Reference = (io, args, log) => playFifteen(io, { args, log, onTerminal: false });

/** After its moves, the game is quit. */
function asStored({ name, rule, title, args, moves }: Listed): Case {
  let turn = 0;
  const played = playReference(reference, args, () => moves[turn++]?.[0] ?? '0');
  return makeCase(name, { ...played, title, program: PROGRAM, rule });
}

export function fifteen(reword: Reword): Assignment {
  const caseOf = (name: string, playthrough: Playthrough): Case => {
    const fields = { name, title: 'A random game', rule: 'fifteen-slide' } as const;
    return reworded({ ...asStored({ ...playthrough, ...fields }), assignment }, reword);
  };

  const { cases, rules } = gradablePart(PROGRAM);
  const assignment: Assignment = {
    suite: 'fifteen',
    rules,
    get cases() {
      return [...cases, ...listedCases().map(asStored)];
    },
    texts: Object.values(TEXTS),
    recognise(testCase) {
      const known = recogniseBy(reference, testCase, reword);
      return known && reworded({ ...known, program: PROGRAM }, reword);
    },
    resembles: (testCase) => resembles(reference, Object.values(TEXTS), testCase),
    randomGames: randomGamesOf(randomGame, caseOf),
    diagnose: (program) => diagnose(program, reword),
    longestPause: LONGEST_PAUSE,
    freeOutput: true,
    smallCases: true,
  };
  return assignment;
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
