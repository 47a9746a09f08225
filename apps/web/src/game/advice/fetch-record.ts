import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MAX_RECORD_LENGTH, parseRecord, type GameRecord } from '@tilegames/engine';

/** Throws if the file cannot be had, or is no record. An endless one is given up at the limit. */
export async function fetchRecord(url: URL): Promise<GameRecord> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body?.getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let piece; (piece = (await reader?.read())?.value); pieces.push(piece)) {
    length += piece.length;
    if (length <= MAX_RECORD_LENGTH) continue;
    await reader!.cancel();
    throw new Error('a record is at most 16 MB');
  }
  return parseRecord(legacyHookDecode(new Uint8Array(await new Blob(pieces).arrayBuffer())));
}
