// Plain mode: the menu, a game and a replay, line by line, for screen readers and scripts.
import type { Io } from '../../io.ts';
import { entryOf, titleOf } from '../games.ts';
import { MENU_FOOTER, menuEntries } from '../menu.ts';
import type { Opener } from '../open.ts';
import type { Play } from '../play.ts';
import type { Replay } from '../replay.ts';
import { helpFor, readCommand, type Command } from './commands.ts';
import type { Lines } from './lines.ts';

const QUIT_WORDS: Command['words'] = ['quit', 'q', 'exit'];

/** The status comes first, so that the board lines up even after a prompt that was not echoed. */
function show(play: Play): string {
  if (play.session.paused) return 'Paused. Type resume to go on.\n';
  return `${play.counter}. ${play.timer}.\n${entryOf(play).plain(play).board()}`;
}

function line(text: string): string {
  return text && `${text}\n`;
}

/** Asks which game to play, by its number or its name. Gives nothing if the player leaves. */
export function choosePlain(io: Io, lines: Lines): Opener | undefined {
  const entries = menuEntries((message) => io.warn(message));
  const list = entries.map(
    ({ group, label, detail }, n) => `${n + 1}. ${group} ${label}: ${detail}\n`,
  );
  const ask = `Type a number from 1 to ${entries.length}, or quit.\n`;
  io.write(`tilegames\n${list.join('')}${MENU_FOOTER}\n${ask}`);

  for (let words; (words = lines.ask());) {
    const answer = words.join(' ');
    if (QUIT_WORDS.includes(answer)) break;
    const chosen = entries.find(({ label }, n) => answer === label || answer === String(n + 1));
    if (chosen) return chosen.open;
    if (answer) io.write(ask);
  }
  return undefined;
}

export function playPlain(io: Io, lines: Lines, play: Play): void {
  const game = entryOf(play).plain(play);
  const quit: Command = { words: QUIT_WORDS, help: 'save the game and leave', run: () => false };
  const help = (): false => {
    play.message = `Commands:\n${helpFor(commands)}\n${game.legend}`;
    return false;
  };
  const commands: Command[] = [
    ...game.commands,
    { words: ['hint'], help: 'say what to do next', run: () => play.hint() },
    { words: ['undo', 'u'], help: 'take back a move', run: () => play.undo() },
    { words: ['board'], help: 'show the board again', run: () => true },
    { words: ['pause'], help: 'stop the clock', run: () => play.setPaused(!play.session.paused) },
    { words: ['resume'], help: 'go on after a pause', run: () => play.setPaused(false) },
    { words: ['restart'], help: 'start the same board again', run: () => play.restart() },
    { words: ['new'], help: 'start another board', run: () => play.newGame() },
    quit,
    { words: ['help'], help: 'show this list', run: help },
  ];
  const report = (withBoard: boolean): void => {
    const isOver = withBoard && play.session.status !== 'playing';
    io.write(
      (withBoard ? show(play) : '') +
        line(play.message) +
        (isOver ? 'Type new, restart or quit.\n' : ''),
    );
    play.message = '';
  };

  try {
    io.write(`${titleOf(play)}. ${game.intro}\n`);
    report(true);
    for (let words; (words = lines.ask());) {
      if (play.checkClock()) report(true);
      if (words.length === 0) continue;
      const read = readCommand(words, commands);
      if (typeof read === 'string') io.write(line(read));
      else if (read.command === quit) break;
      else report(read.command.run(...read.numbers));
    }
    if (play.checkClock()) report(true);
  } finally {
    io.write(line(play.close()));
  }
}

export function replayPlain(io: Io, replay: Replay): void {
  io.write(`${titleOf(replay.play)}.\n`);
  for (;;) {
    io.write(`\n${replay.caption}\n${show(replay.play)}${line(replay.play.message)}`);
    if (replay.done) break;
    replay.forward();
  }
  if (replay.play.session.status === 'playing') io.write('The record ends before the game does.\n');
}
