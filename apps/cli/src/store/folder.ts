// The data folder. Each score and each save is a file of its own, which is replaced in one step. So
// games that run at once share no file, a kill leaves no file half written, and a damaged file never
// stops another from being written.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from '@tilegames/conformance/encoding';
import { readInput, writeWhole } from '@tilegames/console/files';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';
import { checkScore, TileGamesError, type Score } from '@tilegames/engine';
import { homeFolder } from '../machine.ts';

export type Warn = (message: string) => void;
type Folder = 'scores' | 'saves';

/** A path in the folder that no other game has. */
export function newPath(folder: Folder, game: string): string {
  const day = new Date().toISOString().slice(0, 10);
  return join(homeFolder('data'), folder, `${game}-${day}-${randomUUID().slice(0, 13)}.json`);
}

export function pathsIn(folder: Folder, warn: Warn): string[] {
  const path = join(homeFolder('data'), folder);
  try {
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.name.endsWith('.json') && (entry.isFile() || entry.isSymbolicLink()))
      .map(({ name }) => join(path, name));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') warn(`cannot read ${path}: ${systemReason(error)}`);
    return [];
  }
}

/** Reads a stored file with `read`. If that fails, it warns, and leaves the file as it is. */
export function readStored<T>(path: string, read: (text: string) => T, warn: Warn): T | undefined {
  try {
    return read(decodeText(readInput(path)));
  } catch (error) {
    if (error instanceof Stop) warn(error.message);
    else if (error instanceof TileGamesError) warn(`passing over ${path}: ${error.message}`);
    else if (error instanceof SyntaxError) warn(`passing over ${path}: it is not JSON`);
    else throw error;
    return undefined;
  }
}

export function writeStored(path: string, value: object): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw new Stop(2, `cannot write ${dirname(path)}: ${systemReason(error)}`);
  }
  writeWhole(path, `${JSON.stringify(value)}\n`);
}

/** Every finished game, oldest first. */
export function loadScores(warn: Warn): Score[] {
  return pathsIn('scores', warn)
    .flatMap((path) => readStored(path, (text) => checkScore(JSON.parse(text)), warn) ?? [])
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}

export function addScore(score: Score): void {
  writeStored(newPath('scores', score.game), score);
}
