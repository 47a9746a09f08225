import {
  formatLayoutJson,
  formatLayoutText,
  formatMbf,
  MBF_MAX_SIDE,
} from '@tilegames/boards/mines';
import { startOn, type RowAndCol } from '@tilegames/boards/mines/board';
import { startProgress } from '@tilegames/console/display';
import { Stop, warn } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { Labels, placeMines, type Layout, type MinesSetup } from '@tilegames/engine/mines';
import { placeMinesNoGuess } from '@tilegames/engine/mines/solver';
import { orStop } from '../refusals.ts';
import { namerFor } from './sentences.ts';

const FORMATTERS = { text: formatLayoutText, json: formatLayoutJson, mbf: formatMbf };

export interface GenerateFlags {
  readonly start?: RowAndCol;
  readonly count: number;
  readonly format: keyof typeof FORMATTERS;
}

export async function runGenerate(setup: MinesSetup, flags: GenerateFlags): Promise<void> {
  const { count, format } = flags;
  const start = orStop(() =>
    startOn(setup, flags.start ?? [(setup.rows - 1) >> 1, (setup.cols - 1) >> 1]),
  );
  if (format === 'mbf') checkMbf(setup, count);

  // On a terminal the boards themselves show the progress.
  const progress = process.stdout.isTTY ? undefined : startProgress('Generating', count);
  try {
    for (let n = 0; n < count; n++) {
      const seed = seedOf(setup, n);
      const layout = layoutOf(setup, seed, start);
      if (format === 'text' && n > 0) await write('\n');
      await write(FORMATTERS[format](layout, seed, start));
      progress?.update(n + 1);
    }
  } finally {
    progress?.stop();
  }
  if (format === 'mbf' && setup.firstClick === 'no-guess')
    warn(`MBF does not hold the first click: start at ${namerFor(new Labels(setup))(start)}`);
}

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

function checkMbf({ rows, cols }: MinesSetup, count: number): void {
  if (count > 1) throw new Stop(2, 'an MBF file holds one board: leave out --count');
  if (Math.max(rows, cols) > MBF_MAX_SIDE)
    throw new Stop(2, `an MBF file holds at most ${MBF_MAX_SIDE} rows and ${MBF_MAX_SIDE} columns`);
  if (process.stdout.isTTY)
    throw new Stop(2, 'MBF is not text: send it to a file with > board.mbf');
}

/** Waits for the reader, so that a slow one fills no memory and a closed one ends the program. */
function write(output: string | Uint8Array): Promise<unknown> {
  return new Promise((done) => process.stdout.write(output, done));
}
