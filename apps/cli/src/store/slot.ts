import { rmSync } from 'node:fs';
import { parseRecord, type Game, type GameRecord, type Session } from '@tilegames/engine';
import { pathIn, pathsIn, readStored, stampOf, statsOf, writeText, type Warn } from './folder.ts';
import { RecordFile, type Writing } from './record-file.ts';

export const GAMES_KEPT = 20;

/**
 * The place of one game on disk: its save until it ends, and then its file among the last games.
 * Another terminal may have the same game open, and write here too.
 */
export class Slot {
  readonly #savePath: string;
  readonly #endPath: string;
  readonly #save: RecordFile;
  /** Each file as it was when it was last read or written from here, and the revision that they held. */
  readonly #stamps = new Map<string, string | undefined>();
  #revision: number;

  /** @param savePath The save that the game was resumed from. */
  constructor(game: string, id: string, revision: number, savePath = pathIn('saves', game, id)) {
    this.#savePath = savePath;
    this.#endPath = pathIn('games', game, id);
    this.#save = new RecordFile(savePath, writeText);
    this.#revision = revision;
  }

  get hasSave(): boolean {
    return statsOf(this.#savePath) !== undefined;
  }

  /** The game as another terminal has left it, if that one has played on since the last look. */
  takeNewer(warn: Warn): GameRecord | undefined {
    let newer: GameRecord | undefined;
    for (const path of [this.#savePath, this.#endPath]) {
      const stamp = stampOf(statsOf(path));
      if (!stamp || stamp === this.#stamps.get(path)) continue;
      this.#stamps.set(path, stamp);
      const record = readStored(path, parseRecord, warn);
      if (!record?.revision || record.revision <= this.#revision) continue;
      this.#revision = record.revision;
      newer = record;
    }
    return newer;
  }

  save(session: Session<Game>, name: string, how: Writing): void {
    this.#save[how](session, { name });
    this.#noteWrite(this.#savePath, session);
  }

  /** Puts a finished game among the last ones, in place of the oldest. */
  keepEnded(session: Session<Game>, warn: Warn): void {
    new RecordFile(this.#endPath, writeText).replace(session);
    this.#noteWrite(this.#endPath, session);
    for (const path of pathsIn('games', warn).slice(GAMES_KEPT))
      if (readStored(path, parseRecord, () => undefined)) rmSync(path, { force: true });
  }

  dropSave(): void {
    if (this.hasSave) rmSync(this.#savePath, { force: true });
  }

  #noteWrite(path: string, { revision }: Session<Game>): void {
    this.#stamps.set(path, stampOf(statsOf(path)));
    this.#revision = revision;
  }
}
