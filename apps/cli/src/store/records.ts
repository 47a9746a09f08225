import { decodeText } from '@tilegames/conformance/encoding';
import { nameOf, readInput } from '@tilegames/console/files';
import { Stop } from '@tilegames/console/trouble';
import { parseRecord, TileGamesError, type GameRecord } from '@tilegames/engine';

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
