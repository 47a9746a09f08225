// Plain mode: the menu, a game and a replay, line by line, for screen readers and scripts.
import type { Io } from '../../io.ts';
import { entryOf, titleOf } from '../games.ts';
import { MENU_FOOTER, menuEntries } from '../menu.ts';
import type { Opener } from '../open.ts';
import type { Play } from '../play.ts';
import { Replay } from '../replay.ts';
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
  const review = (): false => {
    if (play.session.status === 'playing') play.message = 'The game is not over yet.';
    else replayPlain(io, new Replay(play.session.record()), true);
    return false;
  };
  const commands: Command[] = [
    ...game.commands,
    { words: ['hint'], help: 'say what to do next', run: () => play.hint() },
    {
      words: ['undo', 'u'],
      help: 'take back a move, a restart or a new board',
      run: () => play.undo(),
    },
    { words: ['board'], help: 'show the board again', run: () => true },
    { words: ['pause'], help: 'stop the clock', run: () => play.setPaused(!play.session.paused) },
    { words: ['resume'], help: 'go on after a pause', run: () => play.setPaused(false) },
    { words: ['restart'], help: 'start the same board again', run: () => play.restart() },
    { words: ['new'], help: 'start another board', run: () => play.newGame() },
    { words: ['review'], help: 'go through the guesses of a game that is over', run: review },
    quit,
    { words: ['help'], help: 'show this list', run: help },
  ];
  const report = (withBoard: boolean): void => {
    const isOver = withBoard && play.session.status !== 'playing';
    io.write(
      (withBoard ? show(play) : '') +
        line(play.message) +
        (isOver ? 'Type new, restart, review or quit.\n' : ''),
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
      // A command that was meant for an older board is not played on this one.
      else report(play.catchUp() || read.command.run(...read.numbers));
    }
    if (play.checkClock()) report(true);
  } finally {
    io.write(line(play.close()));
  }
}

/** Prints the board after each move, or with `guessesOnly` the odds before each that was not certain. */
export function replayPlain(io: Io, replay: Replay, guessesOnly = false): void {
  const { play, review, length } = replay;
  const showAfter = (count: number): void => {
    replay.seek(count);
    const verdict = review?.moves.get(count - 1)?.sentence;
    io.write(
      `\n${replay.caption}${verdict ? ` ${verdict}` : ''}\n${show(play)}${line(play.message)}`,
    );
  };

  io.write(`${titleOf(play)}.\n`);
  if (guessesOnly && review) {
    for (const at of replay.guesses) {
      replay.seek(at);
      replay.explainNext();
      io.write(`\nBefore move ${at + 1} of ${length}:\n${show(play)}`);
      io.write(`Then: ${replay.typed(at)}. ${replay.next!.sentence}\n`);
    }
  } else {
    for (let count = 0; count < length; count++) showAfter(count);
  }
  showAfter(length);
  if (play.session.status === 'playing') io.write('The record ends before the game does.\n');
  io.write(line(review?.sum ?? ''));
}
