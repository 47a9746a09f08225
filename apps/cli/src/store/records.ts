import { decodeText } from '@tilegames/conformance/encoding';
import { parseRecord, TileGamesError, type GameRecord } from '@tilegames/engine';
import { nameOf, readInput } from '../files.ts';
import { Stop } from '../stop.ts';

/** What `open` makes of the record in a file. If either fails, the error names the file. */
export function openRecord<T>(file: string, open: (record: GameRecord) => T): T {
  try {
    return open(parseRecord(decodeText(readInput(file))));
  } catch (error) {
    throw error instanceof TileGamesError
      ? new Stop(2, `${nameOf(file)}: ${error.message}`)
      : error;
  }
}
