// Files that the grader writes for its user: whether one can be written, and writing it in one step.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { writeAll } from '@tilegames/console/blocking';
import { whenFree } from '@tilegames/console/files';
import { Stop, systemReason } from '@tilegames/console/trouble';

/** A text, or its pieces in order. The report of a large class is never in memory as a whole. */
export type Content = string | Iterable<string | Uint8Array>;

/** These are devices, even while the shell points them at a plain file. */
const STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;

export function isDevice(file: string): boolean {
  if (STREAM.test(file)) return true;
  const stats = existsSync(file) ? statSync(file) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** Whether writing to it would replace anything. */
export function hasContent(file: string): boolean {
  return !isDevice(file) && existsSync(file) && statSync(file).size > 0;
}

/** Runs `check`, once it is sure that the file can be written at all. Trouble is exit 2. */
export function checkingFile(file: string, check: () => void = () => undefined): void {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('it is a folder');
    accessSync(stats ? file : dirname(file), constants.W_OK);
    // Only this shows that a spreadsheet on Windows has it open.
    if (stats?.isFile()) closeSync(openSync(file, 'r+'));
    check();
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

/** Makes sure that a folder could be made if need be, and written into, and changes nothing. */
export function checkFolder(folder: string): void {
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error('not a directory');
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw cannotWrite(`into ${folder}`, error);
  }
}

export function makeFolder(folder: string, mode?: number): void {
  try {
    mkdirSync(folder, { recursive: true, mode });
  } catch (error) {
    throw cannotWrite(`into ${folder}`, error);
  }
}

export const piecesOf = (content: Content): Iterable<string | Uint8Array> =>
  typeof content === 'string' ? [content] : content;

/** As `writeWhole` does, it leaves the old content or the new, but it takes that piece by piece. */
export function writeContent(file: string, content: Content): void {
  let draft: string | undefined;
  try {
    const old = isDevice(file) ? undefined : statSync(file, { throwIfNoEntry: false });
    const target = old ? realpathSync(file) : file;
    draft = isDevice(file) ? undefined : `${target}.${process.pid}.part`;
    const fd = openSync(draft ?? file, draft ? 'wx' : 'w', old?.mode);
    try {
      for (const piece of piecesOf(content)) writeAll(fd, Buffer.from(piece));
      if (old) fsyncSync(fd);
    } finally {
      closeSync(fd);
    }
    if (draft) whenFree(() => renameSync(draft!, target));
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw cannotWrite(file, error);
  }
}

export function cannotWrite(what: string, error: unknown): Stop {
  return error instanceof Stop
    ? error
    : new Stop(2, `cannot write ${what}: ${systemReason(error)}`);
}
