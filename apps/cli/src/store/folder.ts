// The data folder. Each score, save and finished game is a file of its own, which is replaced in one
// step, or has a line appended. So different games share no file, a kill leaves none that cannot be
// read, and a damaged file never stops another from being written.
import {
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText, readInput, writeWhole } from '@tilegames/console/files';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';
import { checkScore, TileGamesError, type Score } from '@tilegames/engine';
import { homeFolder } from '../machine.ts';

export type Warn = (message: string) => void;
const FOLDERS = ['scores', 'saves', 'games'] as const;
type Folder = (typeof FOLDERS)[number];

/** What a file is called until it is whole. */
const TEMPORARY = /^(.+\.json)(\.\d+)+$/;
/** A write takes far less than this, so an older temporary file was left by a kill. */
const LONGEST_WRITE_MS = 30_000;

export function pathIn(folder: Folder, game: string, id: string): string {
  return join(homeFolder('data'), folder, `${game}-${id}.json`);
}

/** Nothing for a file that is missing or out of reach, such as a link that loops. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Any write changes this, so it tells whether there has been one without reading the file. */
export function stampOf(stats: Stats | undefined): string | undefined {
  return stats && `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
}

function entriesIn(folder: Folder, warn?: Warn): string[] {
  const path = join(homeFolder('data'), folder);
  try {
    return readdirSync(path).map((name) => join(path, name));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') warn?.(`cannot read ${path}: ${systemReason(error)}`);
    return [];
  }
}

/** The stored files, the last written first. One that is out of reach leads, for its reader to name. */
export function pathsIn(folder: Folder, warn: Warn): string[] {
  const timeOf = (stats: Stats | undefined): number => stats?.mtimeMs ?? Number.MAX_VALUE;
  return entriesIn(folder, warn)
    .filter((path) => path.endsWith('.json'))
    .map((path) => ({ path, stats: statsOf(path) }))
    .filter(({ stats }) => stats?.isFile() ?? true)
    .sort((a, b) => timeOf(b.stats) - timeOf(a.stats))
    .map(({ path }) => path);
}

/** Removes the temporary files that kills have left: the old ones, and any of the save at `ownPath`. */
export function sweep(ownPath?: string): void {
  for (const path of FOLDERS.flatMap((folder) => entriesIn(folder))) {
    const target = TEMPORARY.exec(path)?.[1];
    const stats = target === undefined ? undefined : statsOf(path);
    if (!stats || (target !== ownPath && Date.now() - stats.mtimeMs < LONGEST_WRITE_MS)) continue;
    try {
      rmSync(path);
    } catch {
      // Nothing reads it, so it can wait for a day when the folder can be written.
    }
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

export function writeText(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw new Stop(2, `cannot write ${dirname(path)}: ${systemReason(error)}`);
  }
  writeWhole(path, text);
}

export function writeStored(path: string, value: object): void {
  writeText(path, `${JSON.stringify(value)}\n`);
}

/** Writes a file unless it exists, and says whether it did. Of two that try at once, only one can. */
export function writeFirst(path: string, value: object): boolean {
  const temporary = `${path}.${process.pid}`;
  writeStored(temporary, value);
  try {
    linkSync(temporary, path);
  } catch (error) {
    if (errorCode(error) === 'EEXIST' || statsOf(path)) return false;
    // This disk has no hard links.
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
  return true;
}

/** Every finished game, oldest first. */
export function loadScores(warn: Warn): Score[] {
  return pathsIn('scores', warn)
    .flatMap((path) => readStored(path, (text) => checkScore(JSON.parse(text)), warn) ?? [])
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
}
