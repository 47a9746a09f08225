// The ways into a game: a new board, a save, or a record.
import { userInfo } from 'node:os';
import { Stop } from '@tilegames/console/trouble';
import { Session, type Game, type GameKind, type GameRecord } from '@tilegames/engine';
import { FIFTEEN, Fifteen, type FifteenOptions } from '@tilegames/engine/fifteen';
import { checkSetup, MINES, Minesweeper, type MinesOptions } from '@tilegames/engine/mines';
import { MAX_PLAY_SIDE } from '../commands/board-options.ts';
import type { Warn } from '../store/folder.ts';
import { Keeper } from '../store/keeper.ts';
import { openRecord } from '../store/records.ts';
import { latestSave } from '../store/saves.ts';
import { FifteenPlay } from './fifteen.ts';
import { MinesPlay } from './mines.ts';
import { now } from './play.ts';

export type AnyPlay = MinesPlay | FifteenPlay;

/** Opens a game, once it is known where its warnings go. */
export type Opener = (warn: Warn) => AnyPlay;

export interface PlayOptions {
  readonly name?: string | undefined;
  readonly record?: string;
  /** Set if the player chose the board. */
  readonly seed?: number;
  readonly timeLimit?: number;
}

export function openMines(setup: MinesOptions, options: PlayOptions = {}): Opener {
  return (warn) =>
    new MinesPlay(newSession(MINES, new Minesweeper(setup), options), keeperFor(options, warn));
}

export function openFifteen(setup: FifteenOptions, options: PlayOptions = {}): Opener {
  return (warn) =>
    new FifteenPlay(newSession(FIFTEEN, new Fifteen(setup), options), keeperFor(options, warn));
}

/** Goes on with the record in `file`, or without one, with the latest save. */
export function openSaved(
  game: GameRecord['game'],
  file?: string,
  options: PlayOptions = {},
): Opener {
  return (warn) => {
    if (file !== undefined) {
      // A file shows where the mines are, so its board counts as chosen.
      const open = (record: GameRecord): Restored =>
        restore({ ...record, assists: [...record.assists, 'seed'] }, game);
      return openRecord(file, open)(keeperFor(options, warn));
    }
    const save = latestSave(game, (record) => restore(record, game), warn);
    if (!save)
      throw new Stop(2, `there is no saved game to resume; start one with: tilegames ${game} play`);
    return save.opened(keeperFor({ ...options, name: options.name ?? save.name }, warn, save.path));
  };
}

type Restored = (keeper?: Keeper) => AnyPlay;

/** Replays a record. Throws a `TileGamesError` unless it is a game of `game` that can be played here. */
export function restore(record: GameRecord, game = record.game, clock = now): Restored {
  if (game === 'fifteen') {
    const session = Session.restore(FIFTEEN, record, clock);
    return (keeper) => new FifteenPlay(session, keeper);
  }
  const session = Session.restore(MINES, record, clock);
  checkSetup(session.game.setup, MAX_PLAY_SIDE);
  return (keeper) => new MinesPlay(session, keeper);
}

function newSession<G extends Game>(
  kind: GameKind<G>,
  game: G,
  { seed, timeLimit }: PlayOptions,
): Session<G> {
  return new Session(kind, game, {
    now,
    timeLimit,
    assists: seed === undefined ? [] : ['seed'],
  });
}

function keeperFor({ name, record }: PlayOptions, warn: Warn, savePath?: string): Keeper {
  return new Keeper({ name: name ?? userName(), recordFile: record, savePath, warn });
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // In a container, the user may have no entry.
    return 'player';
  }
}
