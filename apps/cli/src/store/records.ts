// Reading records: from a file that the user names, from a save, or from the last games. A save is a
// record of an unfinished game, with the player's name added.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { decodeText, nameOf, readInput } from '@tilegames/console/files';
import { Stop } from '@tilegames/console/trouble';
import {
  parseJournal,
  parseRecord,
  TileGamesError,
  type GameName,
  type GameRecord,
} from '@tilegames/engine';
import { readRawvf } from '@tilegames/engine/mines/rawvf';
import { pathsIn, readStored, type Warn } from './folder.ts';

/** Does something with a file's content. A `TileGamesError` from it names the file. */
function naming<T>(file: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw error instanceof TileGamesError
      ? new Stop(2, `${nameOf(file)}: ${error.message}`)
      : error;
  }
}

/** Reads the record or the RAWVF replay in a file, and hands it to `open`. */
export function openRecord<T>(
  file: string,
  open: (record: GameRecord) => T,
  bytes = readInput(file),
): T {
  return naming(file, () => open(readRawvf(bytes, file) ?? parseRecord(decodeText(bytes))));
}

/** Stops unless a file holds one of our own records. */
export function checkIsRecord(file: string): void {
  naming(file, () => parseRecord(decodeText(readInput(file))));
}

export interface Save<T> {
  readonly path: string;
  readonly name: string | undefined;
  /** What `open` made of the record. */
  readonly opened: T;
}

/** The unfinished game that was played last, of those that `open` checks and accepts. */
export function latestSave<T>(
  game: GameName,
  open: (record: unknown) => T,
  warn: Warn,
): Save<T> | undefined {
  for (const path of pathsIn('saves', warn).filter((each) => basename(each).startsWith(game))) {
    const read = (text: string): Save<T> => {
      // A save from before there were ids gets one that every terminal will agree on.
      const id = createHash('sha256').update(basename(path)).digest('hex').slice(0, 16);
      const { name, ...record } = { id, ...(parseJournal(text) as { name?: unknown }) };
      const opened = open(record);
      return { path, name: typeof name === 'string' ? name : undefined, opened };
    };
    const save = readStored(path, read, warn);
    if (save) return save;
  }
  return undefined;
}

/** What `open` makes of a finished game: the latest for 1, the one before it for 2, and so on. */
export function lastGame<T>(place: number, open: (record: GameRecord) => T, warn: Warn): T {
  let found = 0;
  for (const path of pathsIn('games', warn)) {
    const record = readStored(path, parseRecord, warn);
    if (record && ++found === place) return naming(path, () => open(record));
  }
  throw new Stop(
    2,
    found > 0
      ? `only ${found} finished ${found === 1 ? 'game is' : 'games are'} kept`
      : 'no finished game is kept yet; play one, or name a record: tilegames replay FILE',
  );
}
