import { plural, printable } from '@tilegames/console/text';
import type { Command } from 'commander';
import { addGenerateOptions, listSuitesInHelp } from './grade.ts';
import { choice, examples } from './options.ts';

const FORMS = ['transcript', 'files', 'tester'] as const;

interface Flags {
  readonly generate?: number;
  readonly seed: number;
  readonly layout: (typeof FORMS)[number];
}

export function addCases(program: Command): void {
  const command = program
    .command('cases')
    .description('write a grading suite into a folder')
    .argument('<SUITE>', 'a built-in suite, or a file or folder of cases')
    .argument('<DIR>', 'a new or empty folder');
  addGenerateOptions(command)
    .option('--layout <LAYOUT>', FORMS.join(', '), choice(FORMS), 'transcript')
    .addHelpText(
      'after',
      examples({
        'tilegames cases mine_sweeper suite': 'get the built-in cases, to read or to change',
        'tilegames cases mine_sweeper suite --layout tester --generate 20':
          'write Tests/ and Solutions/, with 20 random games added',
      }),
    )
    .action(async (suite: string, folder: string, flags: Flags) => {
      const { exportCases, streamCases } = await import('@tilegames/grader');
      const { assignments } = await import('../assignments/index.ts');
      const cases = streamCases(assignments(), { ...flags, suites: [suite] });
      const count = exportCases(cases, folder, flags.layout);
      process.stdout.write(`Wrote ${plural(count, 'case')} to ${printable(folder)}.\n`);
    });
  listSuitesInHelp(program, command);
}
