import { expect, test } from 'vitest';
import { FIFTEEN, Fifteen } from './fifteen/index.ts';
import { Playback, Session } from './index.ts';
import { LEVELS, MINES, Minesweeper, shownTile } from './mines/index.ts';

test('a playback shows each board and time again, in any order, and takes no moves', () => {
  let ms = 0;
  const game = new Minesweeper({ ...LEVELS.beginner, seed: 7 });
  const session = new Session(MINES, game, { now: () => ms });
  const look = (shown) => [
    shown.ms,
    shown.status,
    Array.from({ length: 81 }, (_, n) => shownTile(shown, n)),
  ];
  const looks = [look(session)];
  for (let index = 40; session.status === 'playing'; index++, ms += 100) {
    const move = {
      action: index % 2 ? 'flag' : 'reveal',
      row: Math.floor(index / 9),
      col: index % 9,
    };
    if (session.play(move).ok) looks.push(look(session));
  }

  const playback = new Playback(MINES, session.record());
  expect([playback.at, playback.length]).toEqual([looks.length - 1, looks.length - 1]);
  for (const count of [0, 2, 1, looks.length - 1, 0, 1]) {
    playback.seek(count);
    expect(look(playback)).toEqual(looks[count]);
  }
  expect([playback.undo().ok, playback.play(game.moves[1]).ok, playback.record()]).toEqual([
    false,
    false,
    session.record(),
  ]);
});

test('a playback runs out of time only at its end, and keeps to its moves', () => {
  let ms = 0;
  const session = new Session(FIFTEEN, new Fifteen({ size: 3 }), { now: () => ms, timeLimit: 1 });
  session.play(1);
  ms = 5000;
  const playback = new Playback(FIFTEEN, session.record());
  const after = (count) => {
    playback.seek(count);
    return `${playback.at} ${playback.status}`;
  };
  expect([-1, Infinity, NaN].map(after)).toEqual(['0 playing', '1 lost', '0 playing']);
});
