import { startProgress } from '@tilegames/console/display';
import { Stop, warn } from '@tilegames/console/trouble';
import type { MinesSetup } from '@tilegames/engine/mines';
import { setupOf } from '../commands/board-options.ts';
import type { GenerateOptions } from '../commands/mines-generate.ts';
import { formatLayoutJson } from './board-json.ts';
import { formatLayoutText } from './board-text.ts';
import { namerFor, startOn } from './labels.ts';
import { formatMbf, MBF_MAX_SIDE } from './mbf.ts';
import { layoutOf, seedOf } from './series.ts';

const FORMATTERS = { text: formatLayoutText, json: formatLayoutJson, mbf: formatMbf };

export async function runGenerate(options: GenerateOptions): Promise<void> {
  const { count, format } = options;
  const setup = setupOf(options);
  const start = startOn(setup, options.start ?? [(setup.rows - 1) >> 1, (setup.cols - 1) >> 1]);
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
    warn(`MBF does not hold the first click: start at ${namerFor(setup)(start)}`);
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
