import { TileGamesError } from '@tilegames/engine';
import type { MinesSetup, Position } from '@tilegames/engine/mines';
import {
  analyze,
  hint,
  placeMinesNoGuess,
  reviewLoss,
  type Analysis,
  type Hint,
  type LossReview,
  type SolverOptions,
} from '@tilegames/engine/mines/solver';

/** About a frame's work. */
const budget = (hurried: boolean): SolverOptions => (hurried ? { budget: 200_000 } : {});

export const TASKS = {
  analyze: (position: Position, hurried: boolean): Analysis => analyze(position, budget(hurried)),

  hint: ({ position, flags }: { position: Position; flags: number[] }, hurried: boolean): Hint =>
    hint(position, { flags, ...budget(hurried) }),

  review: (
    { position, index }: { position: Position; index: number },
    hurried: boolean,
  ): LossReview => reviewLoss(position, index, budget(hurried)),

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
