import { statSync } from 'node:fs';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { bestTimes, type Game, type GameRecord, type Session } from '@tilegames/engine';
import { loadScores, pathIn, sweep, writeFirst, writeStored, type Warn } from './folder.ts';
import { RecordFile, type Writing } from './record-file.ts';
import { checkIsRecord } from './records.ts';
import { Slot } from './slot.ts';

export interface KeeperOptions {
  readonly name: string;
  /** Where `--record` wants the game. */
  readonly recordFile?: string | undefined;
  /** The save that is being resumed. */
  readonly savePath?: string | undefined;
  readonly warn: Warn;
}

/** Where an ending stands among the others of its table. */
export interface Standing {
  /** Its place among the best times, if it is ranked. */
  readonly rank?: { readonly place: number; readonly of: number };
  /** The best time before this game. */
  readonly bestMs?: number | undefined;
  /** The game has a score already, so this ending gets none. */
  readonly isRepeat?: boolean;
  /** Its score could not be written. */
  readonly isUnkept?: boolean;
}

/**
 * Keeps games on disk as they are played, each by its session's `id`. Trouble with the disk is a
 * warning, once, and play goes on.
 */
export class Keeper {
  readonly #options: KeeperOptions;
  readonly #recordFile: RecordFile | undefined;
  readonly #warned = new Set<string>();
  /** The ids of the games whose last write failed, so that what is on disk is behind. */
  readonly #unsaved = new Set<string>();
  readonly #slots = new Map<string, Slot>();
  readonly #warn: Warn = (message) => this.#warnOnce(message, message);

  constructor(options: KeeperOptions) {
    this.#options = options;
    if (options.recordFile !== undefined) this.#recordFile = new RecordFile(options.recordFile);
  }

  /** Tries the record file before play, when it is not too late. An earlier record lasts until a move. */
  begin(session: Session<Game>): void {
    const { recordFile, savePath } = this.#options;
    this.#slotOf(session, savePath);
    sweep(savePath);
    if (recordFile === undefined) return;
    try {
      const stats = statSync(recordFile, { throwIfNoEntry: false });
      if (stats?.isFile() && stats.size > 0) {
        checkIsRecord(recordFile);
        return;
      }
    } catch (error) {
      throw new Stop(
        2,
        `not writing over ${error instanceof Stop ? error.message : `${recordFile}: ${systemReason(error)}`}`,
      );
    }
    this.#recordFile!.replace(session);
  }

  /** Whether there is a save to resume, though it may be behind. */
  hasSave(session: Session<Game>): boolean {
    return this.#slotOf(session).hasSave;
  }

  isBehind({ id }: Session<Game>): boolean {
    return this.#unsaved.has(id!);
  }

  /** The record of this game, if another terminal has played on since the last look. */
  takeNewer(session: Session<Game>): GameRecord | undefined {
    return this.#slotOf(session).takeNewer(this.#warn);
  }

  /**
   * Saves an unfinished game, or moves a finished one to the last games. Updates the record file.
   * A game that is being left is written whole, so that files at rest are plain JSON.
   */
  save(session: Session<Game>, isLeft = false): void {
    const slot = this.#slotOf(session);
    const isOver = session.status !== 'playing';
    const how: Writing = isOver || isLeft ? 'replace' : 'update';
    this.#attempt('the record is not kept', () => this.#recordFile?.[how](session));
    this.#unsaved.add(session.id!);
    this.#attempt('the game is not saved', () => {
      if (isOver) slot.keepEnded(session, this.#warn);
      else slot.save(session, this.#options.name, how);
      this.#unsaved.delete(session.id!);
    });
    // Until its end is on disk, the save is all that there is of a game.
    if (isOver && !this.isBehind(session)) this.drop(session);
  }

  /** Removes the save of a game that is over or given up, unless another terminal has played on. */
  drop(session: Session<Game>): void {
    if (this.takeNewer(session)) return;
    this.#attempt('the save is still there', () => this.#slotOf(session).dropSave());
  }

  /** The file of a game's first ending is named for the game, so there cannot be two of it. */
  addScore(session: Session<Game>): Standing {
    const score = session.score(this.#options.name, new Date());
    const path = (id: string): string => pathIn('scores', score.game, id);
    const wentBack = session.assists.some((assist) => assist === 'undo' || assist === 'restart');
    const isRepeat = this.#attempt('the score is not kept', () => {
      if (writeFirst(path(session.id!), score)) return false;
      if (wentBack) writeStored(path(`${session.id}-${session.revision}`), score);
      return !wentBack;
    });
    if (isRepeat) return { isRepeat };
    if (isRepeat === undefined) return { isUnkept: true };

    const stored = score.won ? loadScores(score.ranked ? this.#warn : () => undefined) : [];
    const others = stored.filter(({ id }) => id !== score.id);
    const ranking = bestTimes([...others, score], score, Infinity);
    return {
      bestMs: bestTimes(others, score, 1)[0]?.ms,
      ...(score.ranked && { rank: { place: ranking.indexOf(score) + 1, of: ranking.length } }),
    };
  }

  #slotOf({ kind, id, revision }: Session<Game>, savePath?: string): Slot {
    const slot = this.#slots.get(id!) ?? new Slot(kind.name, id!, revision, savePath);
    this.#slots.set(id!, slot);
    return slot;
  }

  #attempt<T>(consequence: string, write: () => T): T | undefined {
    try {
      return write();
    } catch (error) {
      this.#warnOnce(
        consequence,
        `${consequence}: ${error instanceof Stop ? error.message : systemReason(error)}`,
      );
      return undefined;
    }
  }

  #warnOnce(topic: string, message: string): void {
    if (!this.#warned.has(topic)) this.#options.warn(message);
    this.#warned.add(topic);
  }
}
