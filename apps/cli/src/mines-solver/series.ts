import { Stop } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { placeMines, type Layout, type MinesSetup } from '@tilegames/engine/mines';
import { placeMinesNoGuess } from '@tilegames/engine/mines/solver';

/** The seed of board `n` in a series, counted from 0. */
export function seedOf({ seed = 0 }: MinesSetup, n: number): number {
  return (seed + n) % 2 ** 32;
}

/** The layout that a game with this seed gets from a first click at `start`. */
export function layoutOf(setup: MinesSetup, seed: number, start: number): Layout {
  const options = { ...setup, seed };
  if (setup.firstClick !== 'no-guess') return placeMines(options, start);
  try {
    return placeMinesNoGuess(options, start);
  } catch (error) {
    if (!(error instanceof TileGamesError) || error.code !== 'no-guess-not-found') throw error;
    throw new Stop(1, `${error.message} from seed ${seed}: try fewer mines`);
  }
}
