import { MAX_SIDE } from '@tilegames/boards/mines/board';
import { LABELS } from '@tilegames/boards/refusal';
import type { Command } from 'commander';
import type { AnalyzeFlags } from '../mines-solver/analyze.ts';
import { choice, examples, integer, tile } from './options.ts';

const INPUT = `
FILE holds one of:
  a position   a grid of # (concealed), ! (flag), ? and the numbers 0 to 8
  a game       output of mine_sweeper.out or "mines play", a record, or a RAWVF replay
  a layout     a grid with * for each mine, MBF, a Tatham game ID, or JSON from "mines generate"

A grid may use other signs, and may be pasted with its title, labels, table or brackets.
In --signs, a sign means 0 to 8, concealed, flag, mine, safe or nothing. "empty" is an empty
cell, or a space.`;

export function addMinesAnalyze(mines: Command): void {
  mines
    .command('analyze')
    .description("show each tile's chance of a mine and a hint, or measure a layout")
    .argument('[file]', 'the board; - is standard input', '-')
    .option('--mines <m>', 'all the mines on the board, flagged or not', integer(0, MAX_SIDE ** 2))
    .option('--labels <sides>', `what has labels: ${LABELS.join(', ')}`, choice(LABELS))
    .option('--signs <list>', 'what signs mean, such as "x=concealed,/=0"')
    .option('--start <row,col>', "a layout's first click, counted from 1", tile)
    .option('--json', 'print JSON')
    .addHelpText('after', INPUT)
    .addHelpText(
      'after',
      examples({
        'tilegames mines analyze board.txt --mines 10': 'find the next move on a board',
        'tilegames mines analyze board.txt --mines 10 --signs "/=0,*=flag"':
          "read another program's signs",
        'tilegames mines analyze lost.json': 'see whether a recorded loss was a forced guess',
        'tilegames mines analyze board.mbf': 'get the 3BV, and whether it needs a guess',
      }),
    )
    .action(async (file: string, flags: AnalyzeFlags) => {
      const { runAnalyze } = await import('../mines-solver/analyze.ts');
      runAnalyze(file, flags);
    });
}
