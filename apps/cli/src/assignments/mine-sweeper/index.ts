// The Minesweeper assignment, as the grader is given it.
import { outputOf } from '@tilegames/conformance';
import { Stop } from '@tilegames/console/trouble';
import type { GeneratorName } from '@tilegames/engine/mines';
import { makeCase, type Assignment, type Case, type Playthrough } from '@tilegames/grader';
import { playMineSweeper } from '../../exact/mine-sweeper.ts';
import {
  drawGames,
  gradablePart,
  playReference,
  recogniseBy,
  type Reference,
} from '../reference.ts';
import { diagnose } from './diagnosis.ts';
import { player, randomGame } from './games.ts';
import { readPlaced, type MinesCase } from './placement.ts';
import { reseed } from './reseed.ts';
import { expectedIn } from './steps.ts';

const PROGRAM = 'mine_sweeper.out';

function referenceWith(rand: GeneratorName): Reference {
  return (io, args) => playMineSweeper(io, { args, rand, now: 0 });
}

/** The assignment for programs that were built with the `rand` of one system. */
export function mineSweeper(rand: GeneratorName): Assignment {
  const way = { rand, columnFirst: false };
  const flags = rand === 'glibc' ? [] : ['--rand', rand];

  function caseOf(name: string, playthrough: Playthrough): MinesCase {
    const played = playReference(referenceWith(rand), playthrough.args, player(playthrough));
    if (!played) throw new Stop(2, `the case ${name} cannot be played with the ${rand} rand`);
    const rule = outputOf(played).endsWith('Won!!\n') ? 'win' : 'lose';
    const fields = { ...played, title: 'A random game', program: PROGRAM, rule, assignment, flags };
    return { ...makeCase(name, fields), way };
  }

  /** Stored cases have the mines of Linux. */
  function underRand(testCase: Case): Case {
    const { name, title, rule, args } = testCase;
    if (rand === 'glibc' || readPlaced(outputOf(testCase)).length === 0) return testCase;
    // A case about placement is about its very seed.
    const reseeded = rule === 'placement' ? undefined : reseed(testCase, way);
    return (
      reseeded ?? { ...caseOf(name, { args, moves: expectedIn(testCase).moves }), title, rule }
    );
  }

  const assignment: Assignment = {
    suite: 'mine_sweeper',
    ...gradablePart(PROGRAM),
    recognise(testCase) {
      const known = recogniseBy(referenceWith('glibc'), testCase);
      return known && { ...underRand(known), program: PROGRAM, flags };
    },
    randomGames: { draw: (seed) => drawGames(seed, (dice) => randomGame(dice, rand)), caseOf },
    diagnose,
  };
  return assignment;
}
