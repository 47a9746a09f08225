import { closeSync, constants, fstatSync, openSync, writeSync, type Stats } from 'node:fs';
import { writeWhole } from '@tilegames/console/files';
import { Stop } from '@tilegames/console/trouble';
import {
  formatChange,
  formatRecord,
  MAX_RECORD_LENGTH,
  type Game,
  type GameRecord,
  type Session,
} from '@tilegames/engine';
import { stampOf, statsOf } from './folder.ts';

/** Below this many moves, writing the whole record is cheap, and keeps the file plain JSON. */
const LONG_GAME = 500;

export type Writing = 'update' | 'replace';

/** The file as it was last written from here. */
interface Written {
  readonly session: Session<Game>;
  /** Its record, less the moves. */
  readonly record: GameRecord;
  readonly stats: Stats;
  /** The size up to which changes are appended. Doubling it spreads the cost of the whole writes. */
  readonly room: number;
}

/** A file that follows a game move by move, at a cost that does not grow with the game. */
export class RecordFile {
  readonly #path: string;
  readonly #write: (path: string, text: string) => void;
  #written: Written | undefined;
  /** Why the last whole write failed, and for how many updates that answer stands in for another try. */
  #failure: { readonly error: unknown; wait: number } | undefined;

  constructor(path: string, write: (path: string, text: string) => void = writeWhole) {
    this.#path = path;
    this.#write = write;
  }

  /** Appends what has changed, if the game is long, or else does as `replace` does. */
  update(session: Session<Game>, added?: object): void {
    const isLong = session.game.moves.length >= LONG_GAME;
    if (isLong && this.#failure && this.#failure.wait-- > 0) throw this.#failure.error;
    if (!isLong || !this.#append(session)) this.replace(session, added);
  }

  /** Writes the whole record, with the `added` fields. Throws a `Stop` if it cannot. */
  replace(session: Session<Game>, added?: object): void {
    const record = session.record();
    const text = formatRecord({ ...record, ...added });
    const size = Buffer.byteLength(text);
    this.#written = this.#failure = undefined;
    try {
      if (size > MAX_RECORD_LENGTH) throw new Stop(2, 'a record is at most 16 MB');
      this.#write(this.#path, text);
    } catch (error) {
      this.#failure = { error, wait: Math.floor(record.moves.length / LONG_GAME) };
      throw error;
    }
    const stats = statsOf(this.#path);
    const room = Math.min(2 * size, MAX_RECORD_LENGTH);
    if (stats?.isFile() && stats.size === size)
      this.#written = { session, record: { ...record, moves: [] }, stats, room };
  }

  /** Says whether it could. A change is only put after what was written from here. */
  #append(session: Session<Game>): boolean {
    const written = this.#written;
    if (written?.session !== session) return false;
    const line = formatChange(session, written.record);
    const size = written.stats.size + Buffer.byteLength(line);
    if (size > written.room) return false;
    let fd: number | undefined;
    try {
      fd = openSync(this.#path, constants.O_WRONLY | constants.O_APPEND);
      if (stampOf(fstatSync(fd)) !== stampOf(written.stats)) return false;
      writeSync(fd, line);
      const stats = fstatSync(fd);
      this.#written = { ...written, record: session.record(0, 0), stats };
      return stats.size === size;
    } catch {
      // The whole write that follows names the trouble, if it lasts.
      return false;
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }
}
