// The dialogue of fifteen. Its texts and exit codes are those of the course's skeleton.
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';
import type { Io } from '../io.ts';
import { drawFifteen, formatLogBoard } from './fifteen-board.ts';
import { atoi, Scanner } from './scanner.ts';

export const TEXTS = {
  usage: 'Usage: fifteen d\n',
  size: `Board must be between ${MIN_SIZE} x ${MIN_SIZE} and ${MAX_SIZE} x ${MAX_SIZE}, inclusive.\n`,
  greeting: 'WELCOME TO GAME OF FIFTEEN\n',
  prompt: 'Tile to move (0 to exit): ',
  illegal: '\nIllegal move.\n',
  win: 'win!\n',
} as const;

const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** How `fifteen` was called. */
export interface FifteenCall {
  readonly args: readonly string[];
  /** Takes what belongs in `log.txt`. */
  readonly log: (text: string) => void;
  /** Whether the output goes to a terminal, which is cleared before each board. */
  readonly onTerminal: boolean;
}

/** Plays one game, and gives the exit code. */
export function playFifteen(io: Io, { args, log, onTerminal }: FifteenCall): number {
  if (args.length !== 1) {
    io.write(TEXTS.usage);
    return 1;
  }
  const size = atoi(args[0]!);
  if (size < MIN_SIZE || size > MAX_SIZE) {
    io.write(TEXTS.size);
    return 2;
  }

  const game = new Fifteen({ size, rules: 'assignment' });
  const scanner = new Scanner(io);
  let greeting: string = TEXTS.greeting;
  let complaint = '';
  for (;;) {
    // Messages come after the clearing, so they stay readable without the skeleton's pauses.
    const board = drawFifteen(game);
    io.write(
      onTerminal ? CLEAR_SCREEN + greeting + board + complaint : greeting + complaint + board,
    );
    log(formatLogBoard(game));
    if (game.status === 'won') {
      io.write(TEXTS.win);
      return 0;
    }

    const tile = askForTile(io, scanner);
    if (tile === '0') return 0;
    log(`${tile}\n`);
    greeting = '';
    complaint = game.play(Number(tile)).ok ? '' : TEXTS.illegal;
  }
}

function askForTile(io: Io, scanner: Scanner): string {
  for (;;) {
    io.write(TEXTS.prompt);
    const tile = scanner.digits();
    if (tile !== undefined) return tile;
  }
}
