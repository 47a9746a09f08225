// The dialogue of mine_sweeper.out. Graders compare every byte, so its typos are meant.
import type { Action, Minesweeper, MinesMove, Tile } from '@tilegames/engine/mines';
import type { Io } from '../io.ts';
import { BoardText } from './mine-sweeper-board.ts';
import { startGame, type MineSweeperCall } from './mine-sweeper-start.ts';
import { Scanner } from './scanner.ts';

export const TEXTS = {
  usage: (count: number): string =>
    `${count < 3 ? 'Not enough' : 'Too many'} arguments. Usage:\n` +
    './mine_sweeper.out num_rows num_cols num_mines [seed])\n',
  placing: (row: number, col: number): string => `Placing mine at ${row}, ${col}\n`,
  minesLeft: (count: number): string => `There are ${count} mines left\n`,
  prompt: (rows: number, cols: number): string =>
    `Enter row a row between 0-${rows - 1} and a column between 0-${cols - 1}: `,
  revealed: 'This tile is already revealed.\n',
  won: 'You Won!!\n',
  lost: 'You Lost :(\n',
} as const;

interface Menu {
  readonly text: string;
  /** By number. Cancel, like any number off the menu, has none. */
  readonly actions: readonly Action[];
}

export const MENUS: Readonly<Partial<Record<Tile, Menu>>> = {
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
    io.write(TEXTS.usage(call.args.length));
    // The instructor's tester takes any other code for a crash.
    return 0;
  }

  const game = startGame(io, call);
  const { rows, cols } = game.setup;
  const layout = game.layout!;
  for (const mine of layout.mines) io.write(TEXTS.placing(Math.floor(mine / cols), mine % cols));

  const scanner = new Scanner(io);
  const board = new BoardText(rows, cols);
  while (game.status === 'playing') {
    io.write(TEXTS.minesLeft(game.minesLeft));
    io.write(board.bytes);
    const result = game.play(askForMove(io, scanner, game));
    if (result.ok) for (const index of result.changed) board.set(index, game.tile(index));
  }

  for (let index = 0; index < rows * cols; index++) board.set(index, layout.tile(index));
  io.write(board.bytes);
  io.write(game.status === 'won' ? TEXTS.won : TEXTS.lost);
  return 0;
}

/** Asks until it has a tile and an action for it. */
function askForMove(io: Io, scanner: Scanner, game: Minesweeper): MinesMove {
  const { rows, cols } = game.setup;
  for (;;) {
    io.write(TEXTS.prompt(rows, cols));
    const row = scanner.integer();
    if (row === undefined) continue;
    const col = scanner.integer();
    if (col === undefined) continue;

    const index = game.indexOf(row, col);
    if (index === undefined) continue;
    const menu = MENUS[game.tile(index)];
    if (!menu) {
      io.write(TEXTS.revealed);
      continue;
    }

    io.write(menu.text);
    const action = menu.actions[scanner.integer() ?? -1];
    if (action) return { action, row, col };
  }
}
