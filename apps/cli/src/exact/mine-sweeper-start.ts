import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { checkSetup, GENERATORS, Minesweeper, type GeneratorName } from '@tilegames/engine/mines';
import type { Io } from '../io.ts';
import { atoi, isInteger } from './scanner.ts';

/** How `mine_sweeper.out` was called. */
export interface MineSweeperCall {
  readonly args: readonly string[];
  /** The value of `TILEGAMES_RAND`. */
  readonly rand?: string | undefined;
  /** The time in milliseconds since 1970, which stands in for a missing seed. */
  readonly now: number;
}

/** The game that three or four arguments ask for. One that cannot be had stops with exit 2. */
export function startGame(io: Io, { args, rand, now }: MineSweeperCall): Minesweeper {
  const [rows, cols, mineCount] = args.map(asNumber);
  const seed = args[3];
  try {
    const game = new Minesweeper(
      checkSetup({
        rows,
        cols,
        mineCount,
        seed: (seed === undefined ? Math.floor(now / 1000) : atoi(seed)) >>> 0,
        rules: 'assignment',
        generator: readGenerator(rand),
      }),
    );
    if (seed !== undefined && !isInteger(seed)) {
      io.warn(`the seed ${quote(seed)} is not a whole number; reading it as ${atoi(seed)}`);
    }
    return game;
  } catch (error) {
    throw error instanceof TileGamesError ? new Stop(2, error.message) : error;
  }
}

/** Any other word stays as it was typed, for the engine to refuse by name. */
function asNumber(word: string): number | string {
  return isInteger(word) && Number.isSafeInteger(Number(word)) ? Number(word) + 0 : word;
}

function readGenerator(rand = ''): GeneratorName {
  const name = rand.trim().toLowerCase() || 'glibc';
  const generator = GENERATORS.find((known) => known === name);
  if (generator) return generator;
  throw new Stop(2, `TILEGAMES_RAND must be one of ${GENERATORS.join(', ')}, not ${quote(rand)}`);
}
