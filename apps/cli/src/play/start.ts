// Chooses between the full screen and the plain dialogue.
import { readInput } from '@tilegames/console/files';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Game, GameName, GameRecord } from '@tilegames/engine';
import { runDialogue } from '../stdio/run.ts';
import { isTerminal } from '../stdio/terminal.ts';
import { lastGame, openRecord } from '../store/records.ts';
import { GAMES } from './games.ts';
import { openNew, openSaved, type Opener, type PlayOptions } from './open.ts';
import { choosePlain, playPlain, replayPlain } from './plain/dialogue.ts';
import { Lines } from './plain/lines.ts';
import { Replay } from './replay.ts';
import { GameScene } from './screen/game-scene.ts';
import { MenuScene } from './screen/menu-scene.ts';
import { ReplayScene } from './screen/replay-scene.ts';
import { Screen } from './screen/screen.ts';

export interface PlayFlags extends PlayOptions {
  /** The record to go on with, or `true` for the latest save. */
  readonly resume?: string | true;
  readonly plain?: boolean;
}

function wantsScreen(plain = false): boolean {
  return !plain && isTerminal(0) && isTerminal(1) && process.env.TERM !== 'dumb';
}

export function startMenu(plain: boolean): void {
  startPlay(undefined, plain);
}

/** Resumes a game if the flags ask for that. Otherwise plays the board that `deal` makes. */
export function startGame(
  name: GameName,
  flags: PlayFlags,
  deal: () => Game = GAMES[name].presets[0]!.deal,
): void {
  const { resume, plain } = flags;
  const file = resume === true ? undefined : resume;
  startPlay(resume ? openSaved(name, file, flags) : openNew(name, deal, flags), plain);
}

/** Plays a game, or without one, offers the menu. */
function startPlay(open: Opener | undefined, plain?: boolean): void {
  if (wantsScreen(plain)) {
    const screen = new Screen();
    screen.start(open ? new GameScene(screen, open(screen.warn)) : new MenuScene(screen));
    return;
  }
  runDialogue('tilegames', (io) => {
    const lines = new Lines(io);
    const play = (open ?? choosePlain(io, lines))?.((message) => io.warn(message));
    if (play) playPlain(io, lines, play);
    return 0;
  });
}

export interface ReplayFlags {
  /** Which of the finished games to show, counted back from 1. */
  readonly last?: number;
  readonly guesses?: boolean;
  readonly plain?: boolean;
}

/** With no file, the record on standard input if one is piped in, or else a game that was finished here. */
function openReplay(file: string | undefined, last: number | undefined): Replay {
  const open = (record: GameRecord): Replay => new Replay(record);
  if (file !== undefined && last !== undefined)
    throw new Stop(2, 'give a file or --last, not both');
  if (file !== undefined) return openRecord(file, open);
  const piped = last === undefined && !isTerminal(0) ? readInput('-') : undefined;
  return piped?.length ? openRecord('-', open, piped) : lastGame(last ?? 1, open, warn);
}

export function startReplay(file: string | undefined, { last, guesses, plain }: ReplayFlags): void {
  const replay = openReplay(file, last);
  if (wantsScreen(plain)) {
    const screen = new Screen();
    const scene = new ReplayScene(screen, replay);
    screen.start(guesses ? scene.atFirstGuess() : scene);
    return;
  }
  runDialogue('tilegames', (io) => {
    replayPlain(io, replay, guesses);
    return 0;
  });
}
