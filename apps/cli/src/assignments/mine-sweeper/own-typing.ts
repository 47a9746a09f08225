// Learns how a program takes the numbers that are typed, from where and how one mark shows up.
import type { Action } from '@tilegames/engine/mines';
import type { Exchange } from '@tilegames/transcript';
import { differences, readScreen } from './printed-board.ts';
import { ASSIGNED_TYPING, TILE_ORDERS, type MenuNumbers, type Typing } from './typing.ts';

const SIZE = { rows: 4, cols: 4 };
/** With this many mines, the tiles that are revealed after the mark are sure to end the game. */
const ARGS = ['4', '4', '10', '5'];
const LAST_TILES = ['1 1', '2 2', '3 3', '1 3', '3 1', '2 3', '3 2'];
/** It is on the board however it is read, and in another place for each way of reading it. */
const MARKED = [1, 2] as const;

const MENU_WORDS = {
  reveal: /reveal|open|uncover|dig/i,
  question: /question|possible|maybe/i,
  flag: /mark|flag/i,
} as const;

const SWAPPED = "Mark and Question do each other's work.";

export async function learnTyping(
  observe: (args: readonly string[], input: string) => Promise<Exchange[]>,
): Promise<Typing> {
  const mark = async ({
    concealed,
  }: MenuNumbers): Promise<{ menu: string; at?: number; sign?: string }> => {
    const moves = [`${MARKED.join(' ')}\n${concealed.indexOf('flag')}\n`];
    for (const tile of LAST_TILES) moves.push(`${tile}\n${concealed.indexOf('reveal')}\n`);
    const [opening, menu = '', marked] = (await observe(ARGS, moves.join(''))).map(
      ({ output }) => output,
    );
    const [before, after] = [opening, marked].map((text) => readScreen(text ?? '', SIZE).tiles);
    const [at, other] = before && after ? differences(before, after) : [];
    return at === undefined || other ? { menu } : { menu, at, sign: after![at]! };
  };

  let { choices } = ASSIGNED_TYPING;
  let marked = await mark(choices);
  const listed = marked.sign === '!' ? undefined : listedChoices(marked.menu);
  if (listed) [choices, marked] = [listed, await mark(listed)];
  if (marked.sign === '?') {
    const swapped = choices.concealed.map((action) =>
      action === 'flag' ? 'question' : action === 'question' ? 'flag' : action,
    );
    choices = { ...choices, concealed: swapped, mistake: SWAPPED };
  }
  for (const upsideDown of [false, true]) {
    for (const order of TILE_ORDERS) {
      const [row, col] = order.read(MARKED);
      if (marked.at === (upsideDown ? SIZE.rows - 1 - row : row) * SIZE.cols + col)
        return { order, choices, upsideDown };
    }
  }
  return ASSIGNED_TYPING;
}

/** The numbers that the menu itself gives, if they are not the assignment's. */
function listedChoices(menu: string): MenuNumbers | undefined {
  const concealed: (Action | undefined)[] = [];
  for (const [action, words] of Object.entries(MENU_WORDS)) {
    const item = [...menu.matchAll(/(\d)\D+/g)].find(
      ([text, digit]) => words.test(text) && !concealed[Number(digit)],
    );
    if (!item) return undefined;
    concealed[Number(item[1])] = action as Action;
  }
  const isAssigned = String(concealed) === String(ASSIGNED_TYPING.choices.concealed);
  return isAssigned ? undefined : { concealed, remove: concealed.findIndex(Boolean) };
}
