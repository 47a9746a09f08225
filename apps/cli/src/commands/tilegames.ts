import { errorCode, Stop, systemReason, warn } from '@tilegames/console/trouble';
import { GAME_NAMES, TileGamesError, type GameName } from '@tilegames/engine';
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addCases } from './cases.ts';
import { markProgram } from './dashes.ts';
import { addFifteenSolve } from './fifteen-solve.ts';
import { addGrade } from './grade.ts';
import { addInit } from './init.ts';
import { addMinesAnalyze } from './mines-analyze.ts';
import { addMinesAutoplay } from './mines-autoplay.ts';
import { addMinesGenerate } from './mines-generate.ts';
import { examples } from './options.ts';
import { addFifteenPlay, addMinesPlay, addPlay, addReplay } from './play.ts';
import { addRecord } from './record.ts';
import { addScores } from './scores.ts';

/** Games with flags or commands of their own. Any other game gets the standard `play` command. */
const OWN_COMMANDS: Partial<Record<GameName, (group: Command) => void>> = {
  mines(group) {
    group
      .description('Minesweeper')
      .addHelpText(
        'after',
        examples({ 'tilegames mines play --level hard': 'play on the largest level' }),
      );
    addMinesPlay(group);
    addMinesAnalyze(group);
    addMinesGenerate(group);
    addMinesAutoplay(group);
  },
  fifteen(group) {
    group
      .description('the Game of Fifteen')
      .addHelpText(
        'after',
        examples({ 'tilegames fifteen play --size 3 --shuffle': 'play a small puzzle' }),
      );
    addFifteenPlay(group);
    addFifteenSolve(group);
  },
};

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
    .addHelpText(
      'after',
      examples({
        tilegames: 'choose a game from a menu (add --plain for line by line)',
        'tilegames mines play --level intermediate': 'go straight to a game',
        'tilegames grade mine_sweeper -- ./a.out': 'check a program against the assignment',
        'tilegames mines play --help': 'see the flags of a command',
      }),
    );

  for (const game of GAME_NAMES) (OWN_COMMANDS[game] ?? addPlay)(program.command(game), game);
  addReplay(program);
  addScores(program);
  addInit(program);
  addGrade(program);
  addRecord(program);
  addCases(program);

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
    // As an action of the program itself, the menu would swallow mistyped commands.
    if (args.every((arg) => arg === '--plain')) {
      const { startMenu } = await import('../play/start.ts');
      startMenu(args.length > 0);
    } else {
      const program = createProgram();
      const [first, ...rest] = args;
      const grade = program.commands.find((command) => command.name() === 'grade')!;
      const marked = first === 'grade' ? [first, ...(await markProgram(rest, grade))] : args;
      await program.parseAsync(marked, { from: 'user' });
    }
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
