import { TileGamesError } from '@tilegames/engine';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { errorCode, systemReason } from '../stdio/blocking.ts';
import { Stop } from '../stop.ts';
import { warn } from '../warn.ts';
import { addCasesCommand } from './cases.ts';
import { addGradeCommand } from './grade.ts';
import { examples } from './options.ts';

/** Each command's file declares its flags, and imports what does the work only when it runs. */
function createProgram(): Command {
  const program = new Command('tilegames')
    .description('Minesweeper and the Game of Fifteen: play, solve and grade.')
    .version(manifest.version)
    .configureOutput({
      outputError: (text) =>
        warn(
          text
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' '),
        ),
    })
    .exitOverride()
    .addHelpText('after', examples({ 'tilegames --help': 'show this help' }));

  const mines = program.command('mines').description('Minesweeper');
  const fifteen = program.command('fifteen').description('the Game of Fifteen');
  mines.helpCommand(false);
  fifteen.helpCommand(false);
  addGradeCommand(program);
  addCasesCommand(program);

  return program;
}

/** Runs a command line. Exit 0 is success, 1 a negative answer, 2 a wrong call or unreadable input. */
export async function runTilegames(args: readonly string[]): Promise<void> {
  process.stdout.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (errorCode(error) === 'EPIPE') process.exit();
    warn(`cannot write the output: ${systemReason(error)}`);
    process.exit(2);
  });
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode && 2;
    } else if (error instanceof Stop || error instanceof TileGamesError) {
      if (error.message) warn(error.message);
      process.exitCode = error instanceof Stop ? error.exitCode : 2;
    } else {
      throw error;
    }
  }
}
