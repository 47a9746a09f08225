// Reading records, from a file that the user names or from a save. A save is a record of an
// unfinished game, with the player's name added.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeText } from '@tilegames/conformance/encoding';
import { nameOf, readInput } from '@tilegames/console/files';
import { Stop } from '@tilegames/console/trouble';
import { parseRecord, TileGamesError, type GameName, type GameRecord } from '@tilegames/engine';
import { pathsIn, readStored, type Warn } from './folder.ts';

/** Reads the record in a file and hands it to `open`. An error from either step names the file. */
export function openRecord<T>(file: string, open: (record: GameRecord) => T): T {
  try {
    return open(parseRecord(decodeText(readInput(file))));
  } catch (error) {
    throw error instanceof TileGamesError
      ? new Stop(2, `${nameOf(file)}: ${error.message}`)
      : error;
  }
}

export interface Save<T> {
  readonly path: string;
  readonly name: string | undefined;
  /** What `open` made of the record. */
  readonly opened: T;
}

/** The unfinished game that was played last, of those that `open` accepts. */
export function latestSave<T>(
  game: GameName,
  open: (record: GameRecord) => T,
  warn: Warn,
): Save<T> | undefined {
  const saves = pathsIn('saves', warn)
    .filter((path) => basename(path).startsWith(game))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);

  for (const { path } of saves) {
    const read = (text: string): Save<T> => {
      const opened = open(parseRecord(text));
      const { name } = JSON.parse(text) as { name?: unknown };
      return { path, name: typeof name === 'string' ? name : undefined, opened };
    };
    const save = readStored(path, read, warn);
    if (save) return save;
  }
  return undefined;
}
