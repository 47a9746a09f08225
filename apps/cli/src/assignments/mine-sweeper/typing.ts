// What typed numbers mean: to the assignment, and to a program that reads them in its own way.
import { Minesweeper, type Action, type Layout, type Tile } from '@tilegames/engine/mines';
import { MENUS } from '../../exact/mine-sweeper.ts';

type Pair = readonly [number, number];

/** How a program takes the two numbers of a tile. `type` undoes `read`. */
export interface TileOrder {
  readonly read: (typed: Pair) => Pair;
  readonly type: (tile: Pair) => Pair;
  /** What is wrong with it, if it is not the assignment's. */
  readonly mistake?: string;
}

export const TILE_ORDERS: readonly TileOrder[] = [
  { read: (typed) => typed, type: (tile) => tile },
  {
    read: ([col, row]) => [row, col],
    type: ([row, col]) => [col, row],
    mistake:
      'The row and the column are swapped: the program takes the first number for the column.',
  },
  {
    read: ([row, col]) => [row - 1, col - 1],
    type: ([row, col]) => [row + 1, col + 1],
    mistake: 'The program counts the typed row and column from 1, and should count them from 0.',
  },
];

/** The action for each number on the menu of a concealed tile, and the number that removes a mark. */
export interface MenuNumbers {
  readonly concealed: readonly (Action | undefined)[];
  readonly remove: number;
  /** What is wrong with them, if they are not what the menu says. */
  readonly mistake?: string;
}

export interface Typing {
  readonly order: TileOrder;
  readonly choices: MenuNumbers;
  /** Whether the rows stand under the wrong labels. */
  readonly upsideDown?: boolean;
}

export const ASSIGNED_TYPING: Typing = {
  order: TILE_ORDERS[0]!,
  choices: { concealed: MENUS.concealed!.actions, remove: 0 },
};

/** A number that is on no menu. */
const NO_CHOICE = 9;

/** What a number on a tile's menu does. Removing a mark is the same action as making it. */
export function actionFor(
  { concealed, remove }: MenuNumbers,
  tile: Tile,
  choice: number,
): Action | undefined {
  if (tile === 'concealed') return concealed[choice];
  return choice === remove ? MENUS[tile]?.actions[0] : undefined;
}

function choiceFor({ concealed, remove }: MenuNumbers, tile: Tile, action: Action): number {
  return tile === 'concealed' ? concealed.indexOf(action) : remove;
}

export function gameOn(layout: Layout): Minesweeper {
  const { rows, cols, mines } = layout;
  return new Minesweeper({ rows, cols, mineCount: mines.length, rules: 'assignment' }, layout);
}

/**
 * The lines of each turn that make a program play the game that `input` plays by the assignment.
 * With the assignment's own reading and choices, that is `input` with a line for each answer.
 */
export function retype(
  input: string,
  layout: Layout,
  { order, choices } = ASSIGNED_TYPING,
): string[][] {
  const numbers = (input.match(/[+-]?\d+/g) ?? []).map(Number).reverse();
  const game = gameOn(layout);
  const turns: string[][] = [];
  while (numbers.length >= 2 && game.status === 'playing') {
    const [row, col] = [numbers.pop()!, numbers.pop()!];
    const lines = [order.type([row, col]).join(' ')];
    turns.push(lines);
    const index = game.indexOf(row, col);
    const tile = index === undefined ? 0 : game.tile(index);
    if (!MENUS[tile] || numbers.length === 0) continue;

    const choice = numbers.pop()!;
    const action = actionFor(ASSIGNED_TYPING.choices, tile, choice);
    const cancel = actionFor(choices, tile, choice) ? NO_CHOICE : choice;
    lines.push(String(action ? choiceFor(choices, tile, action) : cancel));
    if (action) game.play({ action, row, col });
  }
  return turns;
}
