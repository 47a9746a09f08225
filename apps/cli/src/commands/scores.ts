import { coloursFor } from '@tilegames/console/display';
import { printableJson } from '@tilegames/console/text';
import { warn } from '@tilegames/console/trouble';
import type { Command } from 'commander';
import { loadScores } from '../store/folder.ts';
import { examples } from './options.ts';

export function addScores(program: Command): void {
  program
    .command('scores')
    .description('show the best times and the statistics of each level')
    .option('--all', 'list every finished game, ranked or not')
    .option('--json', 'print an array of scores: the ten with the most points at each level')
    .addHelpText(
      'after',
      examples({
        'tilegames scores': 'the ten best times of each level',
        'tilegames scores --all --json': 'every game, for a script',
      }),
    )
    .action(async ({ all = false, json = false }: { all?: boolean; json?: boolean }) => {
      const { formatScores, topTens } = await import('../play/score-report.ts');
      const scores = loadScores(warn);
      process.stdout.write(
        json
          ? `${printableJson(all ? scores : topTens(scores))}\n`
          : formatScores(scores, all, coloursFor()),
      );
    });
}
