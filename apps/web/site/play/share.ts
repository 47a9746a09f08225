import { shareRecord } from '@tilegames/engine';
import { sessionOf } from '../games.ts';
import { linkTo } from './link.ts';
import { formatTime } from '../board/scores.ts';
import type { Board } from '../board/stage.ts';
import { share, tell } from '../page/toast.ts';

const POLL_MS = 25;
const PATIENCE_MS = 10_000;

/**
 * Mines are placed around the first click. So a board that has had none is opened for the sender as
 * it will be for the friend. The solver lays out a no-guess board, which takes a moment.
 */
async function open(board: Board): Promise<void> {
  board.record = shareRecord(board.record);
  await board.updateComplete;
  const isLaidOut = (): boolean => !!board.record?.layout;
  for (let waited = 0; !isLaidOut() && waited < PATIENCE_MS; waited += POLL_MS)
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

/** Hands the player a link to the board on show. */
export async function shareBoard(board: Board): Promise<void> {
  const wasUnopened = board.record?.layout === null;
  if (wasUnopened) await open(board);
  const { record } = board;
  if (!record?.layout) {
    tell('There is no board to share yet.');
    return;
  }

  let about = 'The link gives this board from its start.';
  if (wasUnopened) about = 'The board is now opened in the middle, for you and in the link.';
  if (sessionOf(record).status === 'won')
    about = `The link gives this board, with your ${formatTime(record.ms)} to beat.`;
  await share(about, linkTo(record));
}
