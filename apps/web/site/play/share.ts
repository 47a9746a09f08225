import { shareRecord, type GameRecord } from '@tilegames/engine';
import { formatTime } from '../board/scores.ts';
import type { Board } from '../board/board.ts';
import { sessionOf } from '../games.ts';
import { askWorker } from '../page/background.ts';
import { share, tell } from '../page/toast.ts';
import { linkTo } from './link.ts';

/** Stops the search for a no-guess board that is under way. */
let search = new AbortController();

/**
 * Mines are placed around the first click. So a board that has had none is opened for the sender as
 * it will be for the friend. Says whether it was: if not, the game is as it was before.
 */
async function open(board: Board): Promise<boolean> {
  let record: GameRecord = sessionOf(shareRecord(board.record)).record();
  if (!record.layout) {
    tell('Looking for a board that needs no guess…');
    search.abort();
    const { signal } = (search = new AbortController());
    const { id, revision } = board.record!;
    const worker = new Worker(new URL('./layout-maker.ts', import.meta.url), { type: 'module' });
    const layout = await askWorker(worker, record.setup, signal);
    const now = board.record;
    if (signal.aborted || !board.isConnected || now?.id !== id || now?.revision !== revision)
      return false;
    if (!layout) {
      tell('No board that needs no guess was found, so there is none to share. Try fewer mines.');
      return false;
    }
    record = { ...record, layout };
  }
  board.record = record;
  await board.updateComplete;
  return true;
}

/** Hands the player a link to the board on show. */
export async function shareBoard(board: Board): Promise<void> {
  const wasUnopened = board.record?.layout === null;
  if (wasUnopened && !(await open(board))) return;
  const { record } = board;
  if (!record) {
    tell('There is no board to share yet.');
    return;
  }

  let about = 'The link gives this board from its start.';
  if (wasUnopened)
    about =
      'The board is now opened in the middle, for you and in the link. So this game is not ranked.';
  if (sessionOf(record).status === 'won')
    about = `The link gives this board, with your ${formatTime(record.ms)} to beat.`;
  await share(about, linkTo(record));
}
