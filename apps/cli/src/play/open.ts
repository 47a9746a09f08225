// The ways into a game: a new board, a save, or a record.
import { Stop } from '@tilegames/console/trouble';
import { Session, type Assist, type Game, type GameName, type GameRecord } from '@tilegames/engine';
import { newGameId, now, userName } from '../machine.ts';
import type { Warn } from '../store/folder.ts';
import { Keeper } from '../store/keeper.ts';
import { latestSave, openRecord } from '../store/records.ts';
import { GAMES } from './games.ts';
import type { Play } from './play.ts';

/** Opens a game, once it is known where its warnings go. */
export type Opener = (warn: Warn) => Play;

export interface PlayOptions {
  readonly name?: string | undefined;
  readonly record?: string;
  /** Set if the player chose the board. */
  readonly seed?: number;
  readonly timeLimit?: number;
}

/** Starts on the board that `deal` makes. */
export function openNew(name: GameName, deal: () => Game, options: PlayOptions = {}): Opener {
  return (warn) => {
    const assists: Assist[] = options.seed === undefined ? [] : ['seed'];
    const session = new Session(GAMES[name].kind, deal(), {
      now,
      timeLimit: options.timeLimit,
      assists,
      id: newGameId(),
    });
    return GAMES[name].play(session, keeperFor(options, warn));
  };
}

/** Goes on with the record in `file`, or without one, with the latest save. */
export function openSaved(game: GameName, file?: string, options: PlayOptions = {}): Opener {
  return (warn) => {
    if (file !== undefined) {
      // A file shows where the mines are, so its board counts as chosen. It goes on as a game of its own.
      const open = (record: GameRecord): Restored =>
        restore({ ...record, id: newGameId(), assists: [...record.assists, 'seed'] }, game);
      return openRecord(file, open)(keeperFor(options, warn));
    }
    const save = latestSave(game, (record) => restore(record, game), warn);
    if (!save)
      throw new Stop(2, `there is no saved game to resume; start one with: tilegames ${game} play`);
    return save.opened(keeperFor({ ...options, name: options.name ?? save.name }, warn, save.path));
  };
}

type Restored = (keeper?: Keeper) => Play;

/** Replays a record. Throws a `TileGamesError` unless it is a game of `game` that can be played here. */
export function restore(record: unknown, game: GameName): Restored {
  const entry = GAMES[game];
  const session = Session.open(entry.kind, record, now);
  return (keeper) => entry.play(session, keeper);
}

function keeperFor({ name, record }: PlayOptions, warn: Warn, savePath?: string): Keeper {
  return new Keeper({ name: name ?? userName(), recordFile: record, savePath, warn });
}
