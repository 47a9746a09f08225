// Opening a game from a file, and saving one.
import {
  formatRecord,
  TileGamesError,
  type CheckedRecord,
  type GameRecord,
} from '@tilegames/engine';
import { html, type TemplateResult } from 'lit';
import { randomSeed } from '../../src/game/attributes.ts';
import type { Reading } from './file-reader.ts';
import { sessionOf } from '../games.ts';
import { askWorker } from '../page/background.ts';
import type { Board } from '../board/board.ts';

const MOST_MS = 20_000;

async function read(file: File): Promise<Reading> {
  const worker = new Worker(new URL('./file-reader.ts', import.meta.url), { type: 'module' });
  const timeout = AbortSignal.timeout(MOST_MS);
  return (
    (await askWorker<Reading>(worker, file, timeout)) ??
    (timeout.aborted ? 'it takes too long to read' : 'the reader of files could not be loaded')
  );
}

/** The game in a record or a RAWVF replay. Throws a `TileGamesError` that says why there is none. */
export async function openFile(file: File): Promise<CheckedRecord> {
  const reading = await read(file);
  if (typeof reading === 'string') throw new TileGamesError('invalid-record', reading);
  // With an id of its own, it is a copy of the game that was saved. It shows its mines, so it is not ranked.
  const session = sessionOf({ ...reading, id: `file-${randomSeed()}` });
  session.assist('seed');
  return session.record() as CheckedRecord;
}

function saveFile(record: GameRecord): void {
  const link = document.createElement('a');
  const time = new Date().toLocaleString('sv').replace(/\D/g, '-');
  link.download = `${record.game}-${time}.json`;
  link.href = `data:application/json,${encodeURIComponent(formatRecord(record))}`;
  link.click();
}

export function renderSaveButton(board: Board): TemplateResult {
  return html`<button @click=${() => board.record && saveFile(board.record)}>
    Save to a file
  </button>`;
}
