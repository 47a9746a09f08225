// The games line by line, for screen readers and scripts.
import type { Io } from '../../io.ts';
import { MinesPlay } from '../mines.ts';
import type { AnyPlay } from '../open.ts';
import type { Replay } from '../replay.ts';
import { helpFor, readCommand, type Command, type PlainGame } from './commands.ts';
import { plainFifteen } from './fifteen.ts';
import type { Lines } from './lines.ts';
import { plainMines } from './mines.ts';

function plainOf(play: AnyPlay): PlainGame {
  return play instanceof MinesPlay ? plainMines(play) : plainFifteen(play);
}

/** The status comes first, so that the board lines up even after a prompt that was not echoed. */
function show(play: AnyPlay): string {
  if (play.session.paused) return 'Paused. Type resume to go on.\n';
  return `${play.counter}. ${play.timer}.\n${plainOf(play).board()}`;
}

function line(text: string): string {
  return text && `${text}\n`;
}

export function playPlain(io: Io, lines: Lines, play: AnyPlay): void {
  const game = plainOf(play);
  const quit: Command = {
    words: ['quit', 'q', 'exit'],
    help: 'save the game and leave',
    run: () => false,
  };
  const help = (): false => {
    play.message = `Commands:\n${helpFor(commands)}\n${game.legend}`;
    return false;
  };
  const commands: Command[] = [
    ...game.commands,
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
    io.write(`${play.title}. ${game.intro}\n`);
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
  io.write(`${replay.play.title}.\n`);
  for (;;) {
    io.write(`\n${replay.caption}\n${show(replay.play)}${line(replay.play.message)}`);
    if (replay.done) break;
    replay.forward();
  }
  if (replay.play.session.status === 'playing') io.write('The record ends before the game does.\n');
}
