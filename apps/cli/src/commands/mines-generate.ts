import { MAX_SIDE } from '@tilegames/boards/mines/board';
import type { Command } from 'commander';
import type { GenerateFlags } from '../mines-solver/generate.ts';
import { addBoardOptions, setupOf, type BoardOptions } from './board-options.ts';
import { choice, examples, integer, tile } from './options.ts';

const FORMATS: readonly GenerateFlags['format'][] = ['text', 'json', 'mbf'];

export function addMinesGenerate(mines: Command): void {
  addBoardOptions(mines.command('generate').description('write boards'), MAX_SIDE)
    .option('--start <row,col>', 'the first click, counted from 1 (default: the middle)', tile)
    .option('--count <n>', 'how many, each from the next seed', integer(1, 1_000_000), 1)
    .option('--format <format>', 'text, json or mbf', choice(FORMATS), 'text')
    .addHelpText(
      'after',
      examples({
        'tilegames mines generate --level hard --first-click no-guess': 'a board that logic clears',
        'tilegames mines generate --seed 1 --count 100 --format json': '100 boards, a line each',
        'tilegames mines generate --format mbf > board.mbf': 'a board for another program',
      }),
    )
    .action(async (flags: BoardOptions & GenerateFlags) => {
      const { runGenerate } = await import('../mines-solver/generate.ts');
      await runGenerate(setupOf(flags), flags);
    });
}
