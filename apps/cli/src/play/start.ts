// Chooses between the full screen and the plain dialogue.
import { runDialogue } from '../stdio/run.ts';
import { isTerminal } from '../stdio/terminal.ts';
import { openRecord } from '../store/records.ts';
import type { Opener } from './open.ts';
import { playPlain, replayPlain } from './plain/dialogue.ts';
import { Lines } from './plain/lines.ts';
import { choosePlain } from './plain/menu.ts';
import { Replay } from './replay.ts';
import { GameScene } from './screen/game-scene.ts';
import { MenuScene } from './screen/menu-scene.ts';
import { ReplayScene } from './screen/replay-scene.ts';
import { Screen } from './screen/screen.ts';

function wantsScreen(plain = false): boolean {
  return !plain && isTerminal(0) && isTerminal(1) && process.env.TERM !== 'dumb';
}

/** Plays a game, or without one, offers the menu. */
export function startPlay(open: Opener | undefined, plain?: boolean): void {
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

export function startReplay(file: string, plain?: boolean): void {
  const replay = openRecord(file, (record) => new Replay(record));
  if (wantsScreen(plain)) {
    const screen = new Screen();
    screen.start(new ReplayScene(screen, replay));
    return;
  }
  runDialogue('tilegames', (io) => {
    replayPlain(io, replay);
    return 0;
  });
}
