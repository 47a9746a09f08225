import type { Command } from 'commander';
import type { AutoplayFlags } from '../mines-solver/autoplay.ts';
import { addBoardOptions, setupOf, type BoardOptions } from './board-options.ts';
import { examples, integer } from './options.ts';

/** Every move looks at the whole board, so a game's time grows faster than its size. */
const MAX_SIDE = 200;

export function addMinesAutoplay(mines: Command): void {
  const command = mines.command('autoplay').description('have the solver play, and count its wins');
  addBoardOptions(command, MAX_SIDE)
    .option('--games <n>', 'how many, each from the next seed', integer(1, 10_000_000), 1000)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples({
        'tilegames mines autoplay --level hard --first-click safe': 'the classic hard game',
        'tilegames mines autoplay --seed 1 --games 5000 --json': 'a result that can be repeated',
      }),
    )
    .action(async (flags: BoardOptions & AutoplayFlags) => {
      const { runAutoplay } = await import('../mines-solver/autoplay.ts');
      runAutoplay(setupOf(flags), flags);
    });
}
