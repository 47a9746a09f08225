import { TileGamesError, type GameRecord } from '@tilegames/engine';
import type { MinesSetup, PartialPosition } from '@tilegames/engine/mines';
import {
  analyze,
  examine,
  explainHint,
  explainLoss,
  placeMinesNoGuess,
  reviewGame,
  type Analysis,
  type ExplainedLoss,
  type GameReview,
  type SolverOptions,
} from '@tilegames/engine/mines/solver';
import type { ShownHint } from './shown-hints.ts';

/** About a frame's work. */
const budget = (hurried: boolean): SolverOptions => (hurried ? { budget: 200_000 } : {});

/** Numbers that no mines fit. An error would lose its fields on the way from a worker. */
export interface Conflict {
  readonly code: 'impossible-position';
  readonly message: string;
  readonly clues: readonly number[];
}

export const isConflict = (answer: object): answer is Conflict => 'code' in answer;

function orConflict<Answer>(solve: () => Answer): Answer | Conflict {
  try {
    return solve();
  } catch (error) {
    if (!(error instanceof TileGamesError) || error.code !== 'impossible-position') throw error;
    return { code: error.code, message: error.message, clues: error.clues! };
  }
}

interface HintQuestion {
  readonly position: PartialPosition;
  readonly flags: readonly number[];
  /** Count every proven mine as found, flagged or not, so that the hint is about a tile to reveal. */
  readonly skipsMines: boolean;
}

function findHint(
  { position, flags, skipsMines }: HintQuestion,
  options: SolverOptions,
): ShownHint {
  if (!skipsMines) return { ...explainHint(position, { flags, ...options }), found: [] };
  const { hint, mined } = examine(position, { flags, ...options });
  const { cols } = position;
  const touch = (a: number, b: number): boolean =>
    Math.hypot(Math.floor(a / cols) - Math.floor(b / cols), (a % cols) - (b % cols)) < 2;
  const counts = (mine: number): boolean =>
    hint.kind === 'total' || hint.clues.some((clue) => touch(clue, mine));
  const isNew = (mine: number): boolean => !flags.includes(mine) && !hint.mined.includes(mine);
  return { ...hint, found: mined.filter((mine) => counts(mine) && isNew(mine)) };
}

export const TASKS = {
  analyze: (position: PartialPosition, hurried: boolean): Analysis | Conflict =>
    orConflict(() => analyze(position, budget(hurried))),

  hint: (question: HintQuestion, hurried: boolean): ShownHint | Conflict =>
    orConflict(() => findHint(question, budget(hurried))),

  loss: (record: GameRecord, hurried: boolean): ExplainedLoss | undefined =>
    explainLoss(record, budget(hurried)),

  review: (record: GameRecord, hurried: boolean): GameReview => reviewGame(record, budget(hurried)),

  /** The mines, or nothing if no fair layout was found. */
  layOut(
    { setup, start }: { setup: MinesSetup; start: number },
    hurried: boolean,
  ): readonly number[] | undefined {
    // An `opened` board has to come out the same for everyone, with a worker or without.
    const options = hurried && setup.opened === undefined ? { budget: 4_000_000 } : {};
    try {
      return placeMinesNoGuess(setup, start, options).mines;
    } catch (error) {
      if (error instanceof TileGamesError) return undefined;
      throw error;
    }
  },
};
