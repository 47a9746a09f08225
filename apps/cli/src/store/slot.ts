import { rmSync } from 'node:fs';
import { parseRecord, type GameRecord } from '@tilegames/engine';
import { pathIn, pathsIn, readStored, statsOf, writeStored, type Warn } from './folder.ts';

export const GAMES_KEPT = 20;

/** Every write makes a new file, so this tells whether there has been one without reading it. */
function stampOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats && `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
}

/**
 * The place of one game on disk: its save until it ends, and then its file among the last games.
 * Another terminal may have the same game open, and write here too.
 */
export class Slot {
  readonly #savePath: string;
  readonly #endPath: string;
  /** Each file as it was when it was last read or written from here, and the revision that they held. */
  readonly #stamps = new Map<string, string | undefined>();
  #revision: number;

  /** @param savePath The save that the game was resumed from. */
  constructor(game: string, id: string, revision: number, savePath = pathIn('saves', game, id)) {
    this.#savePath = savePath;
    this.#endPath = pathIn('games', game, id);
    this.#revision = revision;
  }

  get hasSave(): boolean {
    return statsOf(this.#savePath) !== undefined;
  }

  /** The game as another terminal has left it, if that one has played on since the last look. */
  takeNewer(warn: Warn): GameRecord | undefined {
    let newer: GameRecord | undefined;
    for (const path of [this.#savePath, this.#endPath]) {
      const stamp = stampOf(path);
      if (!stamp || stamp === this.#stamps.get(path)) continue;
      this.#stamps.set(path, stamp);
      const record = readStored(path, parseRecord, warn);
      if (!record?.revision || record.revision <= this.#revision) continue;
      this.#revision = record.revision;
      newer = record;
    }
    return newer;
  }

  save(record: GameRecord, name: string): void {
    this.#write(this.#savePath, { ...record, name });
  }

  /** Puts a finished game among the last ones, in place of the oldest. */
  keepEnded(record: GameRecord, warn: Warn): void {
    this.#write(this.#endPath, record);
    for (const path of pathsIn('games', warn).slice(GAMES_KEPT))
      if (readStored(path, parseRecord, () => undefined)) rmSync(path, { force: true });
  }

  dropSave(): void {
    if (this.hasSave) rmSync(this.#savePath, { force: true });
  }

  #write(path: string, record: GameRecord & { name?: string }): void {
    writeStored(path, record);
    this.#stamps.set(path, stampOf(path));
    this.#revision = record.revision ?? 0;
  }
}
