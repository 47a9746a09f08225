// The dialogue of mine_sweeper.out. Graders compare every byte, so its typos are meant.
import type { Action, Minesweeper, MinesMove, Tile } from '@tilegames/engine/mines';
import type { Io } from '../io.ts';
import { BoardText } from './mine-sweeper-board.ts';
import { startGame, type MineSweeperCall } from './mine-sweeper-start.ts';
import { Scanner } from './scanner.ts';

const USAGE = 'Usage:\n./mine_sweeper.out num_rows num_cols num_mines [seed])\n';

interface Menu {
  readonly text: string;
  /** By number. Cancel, like any number off the menu, has none. */
  readonly actions: readonly Action[];
}

const MENUS: Readonly<Partial<Record<Tile, Menu>>> = {
  concealed: {
    text: 'Enter Action\n0. Reveal\n1. Question\n2. Mark\n3. Cancel\nAction: ',
    actions: ['reveal', 'question', 'flag'],
  },
  flag: { text: 'Enter Action\n0. UnMark\n1. Cancel\nAction: ', actions: ['flag'] },
  question: { text: 'Enter Action\n0. UnQuestion\n1. Cancel\nAction: ', actions: ['question'] },
};

/** Plays one game, and gives the exit code. */
export function playMineSweeper(io: Io, call: MineSweeperCall): number {
  if (call.args.length < 3 || call.args.length > 4) {
    io.write(`${call.args.length < 3 ? 'Not enough' : 'Too many'} arguments. ${USAGE}`);
    // The instructor's tester takes any other code for a crash.
    return 0;
  }

  const game = startGame(io, call);
  const { rows, cols } = game.setup;
  const layout = game.layout!;
  for (const mine of layout.mines) {
    io.write(`Placing mine at ${Math.floor(mine / cols)}, ${mine % cols}\n`);
  }

  const scanner = new Scanner(io);
  const board = new BoardText(rows, cols);
  while (game.status === 'playing') {
    io.write(`There are ${game.minesLeft} mines left\n`);
    io.write(board.bytes);
    const result = game.play(askForMove(io, scanner, game));
    if (result.ok) for (const index of result.changed) board.set(index, game.tile(index));
  }

  for (let index = 0; index < rows * cols; index++) board.set(index, layout.tile(index));
  io.write(board.bytes);
  io.write(game.status === 'won' ? 'You Won!!\n' : 'You Lost :(\n');
  return 0;
}

/** Asks until it has a tile and an action for it. */
function askForMove(io: Io, scanner: Scanner, game: Minesweeper): MinesMove {
  const { rows, cols } = game.setup;
  for (;;) {
    io.write(`Enter row a row between 0-${rows - 1} and a column between 0-${cols - 1}: `);
    const row = scanner.integer();
    if (row === undefined) continue;
    const col = scanner.integer();
    if (col === undefined) continue;

    const index = game.indexOf(row, col);
    if (index === undefined) continue;
    const menu = MENUS[game.tile(index)];
    if (!menu) {
      io.write('This tile is already revealed.\n');
      continue;
    }

    io.write(menu.text);
    const action = menu.actions[scanner.integer() ?? -1];
    if (action) return { action, row, col };
  }
}
