import { Stop } from '@tilegames/console/trouble';
import {
  checkLevel,
  checkSetup,
  FIRST_CLICKS,
  LEVELS,
  type FirstClick,
  type MinesSetup,
} from '@tilegames/engine/mines';
import { Option, type Command } from 'commander';
import { randomSeed } from '../machine.ts';
import { choice, integer, seed } from './options.ts';

/** The flags that choose a Minesweeper board. */
export interface BoardOptions {
  readonly level?: string;
  readonly rows?: number;
  readonly cols?: number;
  readonly mines?: number;
  readonly seed?: number;
  readonly firstClick?: FirstClick;
}

export function addBoardOptions(command: Command, maxSide: number): Command {
  return command
    .addOption(
      new Option('--level <level>', 'beginner (the default), intermediate or hard')
        .argParser(choice([...Object.keys(LEVELS), 'expert']))
        .conflicts(['rows', 'cols', 'mines']),
    )
    .option('--rows <r>', `a custom board's rows, up to ${maxSide}`, integer(1, maxSide))
    .option('--cols <c>', `its columns, up to ${maxSide}`, integer(1, maxSide))
    .option('--mines <m>', 'its mines', integer(0, maxSide ** 2))
    .option('--seed <n>', 'gives the same board each time', seed)
    .option(
      '--first-click <promise>',
      `what the first click is promised: ${FIRST_CLICKS.join(', ')} (default: opening)`,
      choice(FIRST_CLICKS),
    );
}

/** The setup that the flags ask for, with a random seed if they give none. */
export function setupOf({
  level = 'beginner',
  rows,
  cols,
  mines,
  seed,
  firstClick,
}: BoardOptions): MinesSetup {
  const missing = Object.entries({ rows, cols, mines }).filter(([, value]) => value === undefined);
  if (missing.length === 1 || missing.length === 2) {
    throw new Stop(
      2,
      `a custom board needs ${missing.map(([name]) => `--${name}`).join(' and ')} too`,
    );
  }
  const board = missing.length > 0 ? checkLevel(level) : { rows, cols, mineCount: mines };
  return checkSetup({ ...board, seed: seed ?? randomSeed(), firstClick });
}
