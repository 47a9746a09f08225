// The Minesweeper assignment, as the grader is given it.
import { inputOf, outputOf } from '@tilegames/transcript';
import { Stop } from '@tilegames/console/trouble';
import type { GeneratorName } from '@tilegames/engine/mines';
import {
  makeCase,
  type Assignment,
  type Case,
  type Playthrough,
  type Runs,
} from '@tilegames/grader';
import { MENUS, playMineSweeper, TEXTS } from '../../exact/mine-sweeper.ts';
import {
  randomGamesOf,
  gradablePart,
  playReference,
  recogniseBy,
  resembles,
  type Listed,
  type Reference,
} from '../reference.ts';
import { reworded, type Reword } from '../wording.ts';
import { listedCases } from './cases.ts';
import { diagnose } from './diagnosis.ts';
import { player, randomGame } from './games.ts';
import { retype } from './typing.ts';
import { draw, layoutOf, LINUX, reseed } from './placement.ts';
import { readPlaced } from './wrong-mines.ts';

const PROGRAM = 'mine_sweeper.out';

/** The texts around the numbers. */
const FIXED_TEXTS = [
  TEXTS.usage(0),
  TEXTS.usage(5),
  ...[TEXTS.placing(0, 0), TEXTS.minesLeft(0), TEXTS.prompt(1, 1)].flatMap((text) =>
    text.split(/(?<!between )0/),
  ),
  ...Object.values(MENUS).map((menu) => menu.text),
  TEXTS.revealed,
  TEXTS.won,
  TEXTS.lost,
];

function referenceWith(rand: GeneratorName): Reference {
  return (io, args) => playMineSweeper(io, { args, rand, now: 0 });
}

/** Wherever its three mines are, this board has no 0, and four reveals end the game. */
function noSeedCase(): Case {
  const input = ['0 0', '0 1', '0 2', '1 0'].map((tile) => `${tile}\n0\n`).join('');
  const lines = input.split('\n').values();
  const played = playReference(referenceWith('glibc'), ['2', '3', '3'], () => lines.next().value)!;
  return makeCase('usage-no-seed', {
    ...played,
    dialogue: [{ output: outputOf(played), input }],
    title: 'The seed may be left out. The mines are then the ones that the program says it placed',
    program: PROGRAM,
    rule: 'usage',
  });
}

function asStored({ name, rule, title, ...playthrough }: Listed): Case {
  const played = playReference(referenceWith('glibc'), playthrough.args, player(playthrough));
  return makeCase(name, { ...played, title, program: PROGRAM, rule });
}

/** The assignment for programs that were built with the `rand` of one system, or else with `local`. */
export function mineSweeper(rand: GeneratorName, reword: Reword, local = rand): Assignment {
  const way = { rand, columnFirst: false };
  const flags = rand === 'glibc' ? [] : ['--rand', rand];

  function caseOf(name: string, playthrough: Playthrough): Case {
    const played = playReference(referenceWith(rand), playthrough.args, player(playthrough));
    if (!played) throw new Stop(2, `the case ${name} cannot be played with the ${rand} rand`);
    const rule = outputOf(played).endsWith(TEXTS.won) ? 'win' : 'lose';
    return makeCase(name, {
      ...played,
      title: 'A random game',
      program: PROGRAM,
      rule,
      assignment,
      flags,
    });
  }

  /** Stored cases have the mines of Linux. They keep their moves, and if they can, their layout. */
  function underRand(testCase: Case): Case {
    const { name, rule, args } = testCase;
    if (rand === 'glibc' || args.length !== 4) return testCase;
    const stored = draw(args, LINUX);
    const moves = retype(inputOf(testCase), layoutOf(args, stored.mines)!);
    // A case about placement is about its very seed.
    const reseeded = rule === 'placement' ? undefined : reseed(args, stored, way);
    const played = caseOf(name, { args: reseeded ?? args, moves });
    if (!reseeded) return { ...testCase, dialogue: played.dialogue };
    const [first, ...rest] = testCase.dialogue;
    const opening = { ...first!, output: played.dialogue[0]!.output };
    return { ...testCase, args: reseeded, dialogue: [opening, ...rest] };
  }

  const { cases, rules } = gradablePart(PROGRAM);
  const assignment: Assignment = {
    suite: 'mine_sweeper',
    rules,
    get cases() {
      return [...cases, ...listedCases().map(asStored), noSeedCase()];
    },
    texts: FIXED_TEXTS,
    recognise(testCase) {
      const known = recogniseBy(referenceWith('glibc'), testCase, reword);
      if (!known) return undefined;
      const varies = known.args.length === 3;
      return reworded(
        { ...underRand(known), program: PROGRAM, flags, ...(varies && { varies }) },
        reword,
      );
    },
    resembles: (testCase) => resembles(referenceWith('glibc'), FIXED_TEXTS, testCase),
    randomGames: randomGamesOf(
      (dice) => randomGame(dice, rand),
      (name, playthrough) => reworded(caseOf(name, playthrough), reword),
    ),
    ...(local !== rand && { adapt: (all, runs) => adaptTo(local, reword, assignment, all, runs) }),
    smallCases: true,
    diagnose: (program) => diagnose(program, way, reword),
  };
  return assignment;
}

/** If a program places its mines as the `local` rand does, gives the cases for that. */
async function adaptTo(
  local: GeneratorName,
  reword: Reword,
  usual: Assignment,
  cases: readonly Case[],
  runs: Runs,
): Promise<readonly Case[]> {
  const assignment = mineSweeper(local, reword);
  const game = { args: ['9', '9', '4', '1234'], moves: [] };
  const probe = (await assignment.randomGames!.caseOf('rand', game))!;
  const [placed] = await runs.run([probe], ({ run }) => readPlaced(run.stdout).slice(0, 4));
  if (String(placed) !== String(readPlaced(outputOf(probe)).slice(0, 4))) return cases;

  return Promise.all(
    cases.map(async (each) => {
      const { name, title, rule, hidden, flags, playthrough } = each;
      if (each.assignment !== usual) return each;
      if (!playthrough) return { ...each, ...assignment.recognise!(each), flags, assignment };
      const made = (await assignment.randomGames!.caseOf(name, playthrough))!;
      return { ...made, title, rule, hidden, flags, playthrough };
    }),
  );
}
