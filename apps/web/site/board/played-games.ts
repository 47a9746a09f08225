// The games that the site's elements have stored, whichever page they were played on.
import { checkRecord, GAME_NAMES, type CheckedRecord, type GameName } from '@tilegames/engine';
import { keptGames, type KeptGame } from '../../src/game/storage/kept-games.ts';
import { attempt } from '../../src/game/storage/local-storage.ts';
import { Saves } from '../../src/game/storage/saves.ts';

/** The `storage-key` of each kind of game. Shared boards are among the visitor's `own`. */
export const STORAGE_KEYS = { own: 'site', daily: 'site-daily', file: 'site-file' } as const;

export type Source = keyof typeof STORAGE_KEYS;

export interface PlayedGame {
  readonly source: Source;
  readonly id: string;
  /** When it was last played, unless it comes from the first release. */
  readonly at: number | undefined;
  /** The attributes that it was played under. */
  readonly choices: { readonly shared?: CheckedRecord; readonly rows?: number };
  /** Reads the game as it is now. Gives nothing if it is damaged, or has been dropped since. */
  load(): CheckedRecord | undefined;
}

function playedGameOf(source: Source, { key, head }: KeptGame): PlayedGame {
  const [start, end] = [key.indexOf('{'), key.lastIndexOf('}') + 1];
  const saves = new Saves(key.slice(0, end));
  const id = key.slice(end + 1) || saves.firstId;
  return {
    source,
    id,
    at: head.at,
    choices: JSON.parse(key.slice(start, end)) as PlayedGame['choices'],
    load: () => attempt(() => checkRecord(saves.load(id))),
  };
}

/** Those that have moves, the latest first. */
export function playedGames(
  sources = Object.keys(STORAGE_KEYS) as Source[],
  games: readonly GameName[] = GAME_NAMES,
): PlayedGame[] {
  return sources
    .flatMap((source) =>
      games
        .flatMap((game) => keptGames(`tilegames:${STORAGE_KEYS[source]}:${game}:game:`))
        .filter(({ moves }) => moves > 0)
        .flatMap((kept) => attempt(() => playedGameOf(source, kept)) ?? []),
    )
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}
