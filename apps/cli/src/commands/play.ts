import type { Game, GameName } from '@tilegames/engine';
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import { MAX_PLAY_SIDE, Minesweeper } from '@tilegames/engine/mines';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { randomSeed } from '../machine.ts';
import type { PlayFlags, ReplayFlags } from '../play/start.ts';
import { GAMES_KEPT } from '../store/slot.ts';
import { addBoardOptions, setupOf, type BoardOptions } from './board-options.ts';
import { examples, integer, seed } from './options.ts';

const MAX_NAME = 60;

function name(text: string): string {
  if (text.trim() && text.length <= MAX_NAME) return text.trim();
  throw new InvalidArgumentError(`It must be from 1 to ${MAX_NAME} characters.`);
}

/** Adds the flags that every game has. Flags added earlier choose a board, so `--resume` refuses them. */
function addPlayOptions(command: Command): Command {
  command.option('--time-limit <s>', 'play against the clock, in seconds', integer(1, 86400));
  const resume = new Option(
    '--resume [file]',
    'go on with the last saved game, or with a record',
  ).conflicts(command.options.map((option) => option.attributeName()));
  return command
    .option('--name <name>', 'the name on your scores (default: your user name)', name)
    .addOption(resume)
    .option('--record <file>', "write the game's record to a file")
    .option('--plain', 'play line by line, for screen readers and scripts');
}

/** Plays the game that `deal` makes from the flags, unless they ask to resume one. */
async function play(game: GameName, flags: PlayFlags, deal?: () => Game): Promise<void> {
  const { startGame } = await import('../play/start.ts');
  startGame(game, flags, deal);
}

/** The `play` command of a game that has no flags of its own. It deals the game's first preset. */
export function addPlay(group: Command, game: GameName): void {
  addPlayOptions(group.command('play').description(`play ${game}`)).action((flags: PlayFlags) =>
    play(game, flags),
  );
}

export function addMinesPlay(mines: Command): void {
  const command = addBoardOptions(
    mines.command('play').description('play Minesweeper'),
    MAX_PLAY_SIDE,
  );
  addPlayOptions(command)
    .addHelpText(
      'after',
      examples({
        'tilegames mines play --level hard': '16 by 30, with 99 mines',
        'tilegames mines play --rows 12 --cols 20 --mines 30 --time-limit 120':
          'your own board, in two minutes',
        'tilegames mines play --resume': 'go on where you left off',
      }),
    )
    .action((flags: BoardOptions & PlayFlags) =>
      play('mines', flags, () => new Minesweeper(setupOf(flags))),
    );
}

export function addFifteenPlay(fifteen: Command): void {
  const command = fifteen
    .command('play')
    .description('play the Game of Fifteen')
    .option(
      '--size <d>',
      `tiles along a side, from ${MIN_SIZE} to ${MAX_SIZE} (default: 4)`,
      integer(MIN_SIZE, MAX_SIZE),
    )
    .option('--shuffle', "start from a shuffle, instead of the assignment's descending order")
    .option('--seed <n>', 'gives the same shuffle each time', seed);
  addPlayOptions(command)
    .addHelpText(
      'after',
      examples({
        'tilegames fifteen play --shuffle': 'the classic 4 by 4 puzzle',
        'tilegames fifteen play --size 3 --plain': 'a small one, line by line',
      }),
    )
    .action((flags: PlayFlags & { size?: number; shuffle?: boolean }) => {
      const setup = {
        size: flags.size ?? 4,
        seed: flags.seed ?? (flags.shuffle ? randomSeed() : undefined),
      };
      return play('fifteen', flags, () => new Fifteen(setup));
    });
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('play back a game, with a review of its moves')
    .argument('[file]', 'a record, or a RAWVF replay (default: the last game that you finished)')
    .option(
      '--last <n>',
      'an earlier game: 1 is the last, 2 the one before',
      integer(1, GAMES_KEPT),
    )
    .option('--guesses', 'go straight to the moves that were not certain')
    .option('--plain', 'print every move and board')
    .addHelpText(
      'after',
      examples({
        'tilegames replay': 'watch your last game',
        'tilegames replay game.json --guesses': 'see where a recorded game took a chance',
      }),
    )
    .action(async (file: string | undefined, flags: ReplayFlags) => {
      const { startReplay } = await import('../play/start.ts');
      startReplay(file, flags);
    });
}
