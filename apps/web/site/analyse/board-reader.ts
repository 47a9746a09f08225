// A worker that reads a board as `mines analyze` does, so that no text can freeze the page.
import {
  readMinesBoard,
  Unreadable,
  type Choice,
  type LayoutBoard,
  type PositionBoard,
  type ReadOptions,
} from '@tilegames/boards/mines';
import { Labels, MAX_PLAY_SIDE, measure, Minesweeper } from '@tilegames/engine/mines';
import { signOf, type Diagram } from './diagram.ts';

const MAX_BYTES = 16 * 1024 * 1024;

export interface Question {
  readonly input: string | File;
  readonly options: ReadOptions;
}

export interface Reading {
  /** There is none if the board was refused. */
  readonly diagram?: Diagram;
  readonly message: string;
  readonly choices?: readonly Choice[];
}

interface Seen {
  readonly signs: readonly string[];
  readonly mines: number | undefined;
  readonly note: string;
}

const placeOf = (index: number, cols: number): string =>
  `row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}`;

function seenIn({ position, flags, fatal }: PositionBoard, place: (index: number) => string): Seen {
  const signs = Array.from(position.tiles, (tile) => (tile < 0 ? '#' : `${tile}`));
  for (const flag of flags) signs[flag] = 'F';
  const note =
    fatal === undefined ? '' : `This is the position before the loss at ${place(fatal)}.`;
  return { signs, mines: position.mineCount, note };
}

/** A board that shows its mines leaves nothing to work out, so it is shown after a first click. */
function seenAtStart({ layout }: LayoutBoard, place: (index: number) => string): Seen {
  const { rows, cols, mines } = layout;
  const tiles = [...Array(rows * cols).keys()];
  const start =
    layout.start ??
    tiles.find((index) => layout.tile(index) === 0) ??
    tiles.find((index) => layout.tile(index) !== 'mine');
  const game = new Minesweeper({ rows, cols, mineCount: mines.length, firstClick: 'any' }, layout);
  if (start !== undefined) game.reveal(Math.floor(start / cols), start % cols);
  const after =
    start === undefined ? '' : ` This is what a first click at ${place(start)} reveals.`;
  return {
    signs: tiles.map((index) => signOf(game.tile(index))),
    mines: mines.length,
    note: `It shows all its mines, and its 3BV is ${measure(layout).bbbv}.${after}`,
  };
}

async function read({ input, options }: Question): Promise<Reading> {
  const file = typeof input === 'string' ? new File([input], '') : input;
  if (file.size > MAX_BYTES) throw new Unreadable('it is over 16 MB');
  const board = readMinesBoard(new Uint8Array(await file.arrayBuffer()), options, file.name);
  const { rows, cols } = 'layout' in board ? board.layout : board.position;
  if (Math.max(rows, cols) > MAX_PLAY_SIDE)
    throw new Unreadable(
      `it is ${rows} by ${cols}, and this page shows at most ${MAX_PLAY_SIDE} by ${MAX_PLAY_SIDE}`,
    );

  // Under the assignment's rules, row 0 is at the bottom. The page draws the board as it was written.
  const labels = new Labels({ rows, cols, rules: board.rules });
  const flip = (index: number): number =>
    labels.rowAt(Math.floor(index / cols)) * cols + (index % cols);
  const place = (index: number): string => placeOf(flip(index), cols);
  const { signs, mines, note } =
    'layout' in board ? seenAtStart(board, place) : seenIn(board, place);
  const sentences = [
    `Read a board of ${rows} by ${cols}${board.signsRead?.length ? `, with ${board.signsRead.join(', ')}` : ''}.`,
    ...(board.notes ?? []).map((each) => `Note: ${each}.`),
    note,
  ];
  return {
    diagram: { cols, mines, signs: signs.map((_, index) => signs[flip(index)]).join('') },
    message: sentences.join(' ').trim(),
  };
}

function refusalOf(error: unknown): Reading {
  return error instanceof Unreadable
    ? { message: `That cannot be read: ${error.message}.`, choices: error.choices }
    : { message: 'That cannot be read.' };
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  void read(data)
    .catch(refusalOf)
    .then((reading) => postMessage(reading));
});
