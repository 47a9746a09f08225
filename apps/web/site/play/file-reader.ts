// A worker that reads a file as a record, so that no file can freeze the page.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseRecord, TileGamesError, type GameRecord } from '@tilegames/engine';
import { readRawvf } from '@tilegames/engine/mines/rawvf';

const MAX_BYTES = 16 * 1024 * 1024;
/** The page has to play the moves itself. This is two for each tile of the largest board. */
const MAX_MOVES = 20_000;
/** The page has to take the record over, too. This is twice what so many moves need. */
const MAX_LENGTH = 2_000_000;

/** The record, or else why there is none. */
export type Reading = GameRecord | string;

function readRecord(bytes: Uint8Array): Reading {
  const text = legacyHookDecode(bytes).trim();
  if (!text) return 'it is empty';
  if (text.startsWith('{') && /"(setup|moves)"/.test(text)) return parseRecord(text);
  return 'it is neither a tilegames record nor a RAWVF replay';
}

async function read(file: File): Promise<Reading> {
  if (file.size > MAX_BYTES) return 'it is over 16 MB';
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const reading = readRawvf(bytes, file.name) ?? readRecord(bytes);
    if (typeof reading === 'string') return reading;
    if (reading.moves.length > MAX_MOVES)
      return `it has over ${MAX_MOVES.toLocaleString('en')} moves`;
    return JSON.stringify(reading).length > MAX_LENGTH
      ? 'it holds more than any game has'
      : reading;
  } catch (error) {
    return error instanceof TileGamesError ? error.message : 'it is not a file that can be read';
  }
}

addEventListener('message', ({ data }: MessageEvent<File>) => {
  void read(data).then((reading) => postMessage(reading));
});
