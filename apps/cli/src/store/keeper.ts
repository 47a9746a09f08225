import { rmSync, statSync } from 'node:fs';
import { writeWhole } from '@tilegames/console/files';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { formatRecord, topScores, type Game, type Score, type Session } from '@tilegames/engine';
import { addScore, loadScores, newPath, writeStored, type Warn } from './folder.ts';
import { openRecord } from './records.ts';

export interface KeeperOptions {
  readonly name: string;
  /** Where `--record` wants the game. */
  readonly recordFile?: string | undefined;
  /** The save that is being resumed. */
  readonly savePath?: string | undefined;
  readonly warn: Warn;
}

/** Keeps a game on disk as it is played. Trouble with the disk is a warning, once, and play goes on. */
export class Keeper {
  readonly #options: KeeperOptions;
  readonly #warned = new Set<string>();
  #savePath: string | undefined;
  #isSaved: boolean;

  constructor(options: KeeperOptions) {
    this.#options = options;
    this.#savePath = options.savePath;
    this.#isSaved = options.savePath !== undefined;
  }

  get isSaved(): boolean {
    return this.#isSaved;
  }

  /** Tries the record file before play, when it is not too late. An earlier record lasts until a move. */
  begin(session: Session<Game>): void {
    const { recordFile } = this.#options;
    if (recordFile === undefined) return;
    try {
      const stats = statSync(recordFile, { throwIfNoEntry: false });
      if (stats?.isFile() && stats.size > 0) {
        openRecord(recordFile, () => undefined);
        return;
      }
    } catch (error) {
      throw new Stop(
        2,
        `not writing over ${error instanceof Stop ? error.message : `${recordFile}: ${systemReason(error)}`}`,
      );
    }
    writeWhole(recordFile, formatRecord(session.record()));
  }

  /** Saves an unfinished game, or drops the save of a finished one. Updates the record file. */
  save(session: Session<Game>): void {
    const { name, recordFile } = this.#options;
    const record = session.record();
    if (recordFile !== undefined)
      this.#attempt('the record is not kept', () => writeWhole(recordFile, formatRecord(record)));
    if (session.status !== 'playing') {
      this.#forget();
      return;
    }
    const path = (this.#savePath ??= newPath('saves', record.game));
    this.#isSaved = this.#attempt('the game is not saved', () =>
      writeStored(path, { ...record, name }),
    );
  }

  #forget(): void {
    const path = this.#savePath;
    if (path && this.#isSaved)
      this.#attempt('the save is still there', () => rmSync(path, { force: true }));
    this.#isSaved = false;
  }

  /** Keeps a finished game's score. Gives its place among the ranked ones, if it has one. */
  addScore(session: Session<Game>): { place: number; of: number } | undefined {
    const score: Score = session.score(this.#options.name, new Date());
    const others = score.ranked ? loadScores((message) => this.#warnOnce(message, message)) : [];
    this.#attempt('the score is not kept', () => addScore(score));
    const ranking = topScores([...others, score], score, Infinity);
    return score.ranked ? { place: ranking.indexOf(score) + 1, of: ranking.length } : undefined;
  }

  #attempt(consequence: string, write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      this.#warnOnce(
        consequence,
        `${consequence}: ${error instanceof Stop ? error.message : systemReason(error)}`,
      );
      return false;
    }
  }

  #warnOnce(topic: string, message: string): void {
    if (!this.#warned.has(topic)) this.#options.warn(message);
    this.#warned.add(topic);
  }
}
