import { TileGamesError, type GameRecord } from '@tilegames/engine';
import type { MinesSetup, Position } from '@tilegames/engine/mines';
import {
  analyze,
  explainHint,
  explainLoss,
  placeMinesNoGuess,
  reviewGame,
  type Analysis,
  type ExplainedHint,
  type ExplainedLoss,
  type GameReview,
  type SolverOptions,
} from '@tilegames/engine/mines/solver';

/** About a frame's work. */
const budget = (hurried: boolean): SolverOptions => (hurried ? { budget: 200_000 } : {});

export const TASKS = {
  analyze: (position: Position, hurried: boolean): Analysis => analyze(position, budget(hurried)),

  hint: (
    { position, flags }: { position: Position; flags: number[] },
    hurried: boolean,
  ): ExplainedHint => explainHint(position, { flags, ...budget(hurried) }),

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
