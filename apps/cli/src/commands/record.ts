import type { Command } from 'commander';
import { examples } from './options.ts';

export function addRecord(program: Command): void {
  program
    .command('record')
    .summary('play a program by hand, and keep the dialogue as a case')
    .description(
      'Play a program by hand, and keep the dialogue as a case.\n' +
        "The words after the program, or after an interpreter's script, are the case's arguments.",
    )
    .usage('FILE.transcript -- PROGRAM [ARG...]')
    .argument('<FILE>')
    .argument('<PROGRAM...>')
    .addHelpText(
      'after',
      examples({
        'tilegames record tests/tie.transcript -- ./connectn.out 3 3 3':
          'keep a game on a small board',
      }),
    )
    .action(async (file: string, words: string[]) => {
      const { record } = await import('@tilegames/grader');
      await record(file, words);
    });
}
