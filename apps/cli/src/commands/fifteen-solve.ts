import { MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import { Option, type Command } from 'commander';
import { GOALS } from '../fifteen-solver/goal.ts';
import type { SolveFlags } from '../fifteen-solver/solve.ts';
import { choice, examples, integer } from './options.ts';

export function addFifteenSolve(fifteen: Command): void {
  fifteen
    .command('solve')
    .summary('print the moves that win')
    .description(
      'Print the moves that win, one tile a line: the fewest possible on 3 by 3 and 4 by 4, ' +
        'and few on larger boards. The first 4 by 4 takes some seconds more, to build tables.',
    )
    .argument('[file]', 'a grid of tiles, with _ or 0 for the blank (default: standard input)')
    .addOption(
      new Option('--size <d>', `solve the assignment's start, from ${MIN_SIZE} to ${MAX_SIZE}`)
        .argParser(integer(MIN_SIZE, MAX_SIZE))
        .conflicts('batch'),
    )
    .option('--goal <goal>', `where the blank ends: ${GOALS.join(' or ')}`, choice(GOALS), GOALS[0])
    .option('--fast', 'use no tables, and settle for a short solution on 4 by 4')
    .option('--batch', 'read a board a line, and print a solution a line')
    .option('--json', 'print { moves, optimal }, a line a board')
    .addHelpText(
      'after',
      examples({
        'tilegames fifteen solve --size 4 | fifteen 4': "win the assignment's game",
        'echo "4 1 3  7 2 6  _ 5 8" | tilegames fifteen solve': 'solve a board of your own',
        'tilegames fifteen solve --batch --json boards.txt': 'solve many',
        'tilegames fifteen solve --batch --goal blank-first korf.txt': 'solve a published set',
      }),
    )
    .action(async (file: string | undefined, flags: SolveFlags) => {
      const { runSolve } = await import('../fifteen-solver/solve.ts');
      await runSolve(file, flags);
    });
}
