import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FIFTEEN, Fifteen } from './fifteen/index.ts';
import { formatRecord, parseRecord, Session, TileGamesError } from './index.ts';
import { Layout, LEVELS, MINES, Minesweeper } from './mines/index.ts';
import { placeMinesNoGuess } from './mines/solver/index.ts';

const reveal = (row, col) => ({ action: 'reveal', row, col });

/** A mine at the end of a row of four, and a clock that the test winds. */
function start(options) {
  const time = { ms: 5000 };
  const board = { rows: 1, cols: 4, mineCount: 1 };
  const game = new Minesweeper(board, new Layout(board, [0]));
  return { time, session: new Session(MINES, game, { now: () => time.ms, ...options }) };
}

describe('the clock', () => {
  test('runs from the first move to the last, except during a pause', () => {
    const { time, session } = start();
    time.ms += 100;
    session.play(reveal(9, 9));
    time.ms += 100;
    session.play(reveal(0, 1));
    time.ms += 300;
    session.paused = true;
    time.ms += 9000;
    expect(session.play(reveal(0, 3))).toEqual({ ok: false, reason: 'paused' });
    session.paused = false;
    time.ms += 700;
    session.play(reveal(0, 3));
    time.ms += 9000;
    expect([session.status, session.ms]).toEqual(['won', 1000]);
    // 3BV is 1 and there is 1 mine: 100 * 2 * 2 / (2 + 1).
    expect(session.score('Ann', new Date(0))).toMatchObject({
      level: '1x4/1',
      ranked: true,
      score: 133,
    });
  });

  test('loses the game at its limit, for good', () => {
    const { time, session } = start({ timeLimit: 1 });
    session.play(reveal(0, 1));
    time.ms += 999;
    expect(session.status).toBe('playing');
    time.ms += 500;
    expect([session.status, session.ms, session.undo().ok, session.play(reveal(0, 3)).ok]).toEqual([
      'lost',
      1000,
      false,
      false,
    ]);
    expect(Session.restore(MINES, session.record(), () => 0).timedOut).toBe(true);
  });

  test('goes on from a record', () => {
    const { time, session } = start();
    session.play(reveal(0, 1));
    time.ms += 250;
    const resumed = Session.restore(MINES, session.record(), () => time.ms);
    time.ms += 250;
    expect(resumed.ms).toBe(500);
  });
});

test.each([
  ['undo', (session) => session.undo()],
  ['restart', (session) => session.restart()],
  ['hint', (session) => session.assist('hint')],
])('a win after %s has points but no rank', (assist, act) => {
  const { session } = start();
  session.play(reveal(0, 1));
  act(session);
  session.play(reveal(0, 3));
  expect(session.assists).toEqual([assist]);
  expect(session.score('', new Date(0))).toMatchObject({ won: true, ranked: false, score: 200 });
});

test('a restart keeps the board wherever the next click lands, and a resumed undo does not', () => {
  const session = new Session(MINES, new Minesweeper({ ...LEVELS.hard, seed: 1 }), {
    now: () => 0,
  });
  session.play(reveal(0, 0));
  const [mine] = session.game.layout.mines;
  const onMine = reveal(Math.floor(mine / 30), mine % 30);

  const resumed = Session.restore(MINES, session.record(), () => 0);
  resumed.undo();
  resumed.play(onMine);
  session.restart();
  session.play(onMine);
  expect([session.game.tile(mine), resumed.game.tile(mine)]).toEqual(['exploded', 0]);
});

const RUNS = { seed: 20261225, numRuns: 300 };
const sessions = fc
  .tuple(fc.boolean(), fc.nat(), fc.array(fc.nat(99), { maxLength: 40 }))
  .map(([isMines, seed, picks]) => {
    let ms = 0;
    const options = { now: () => ms, timeLimit: 1 };
    const session = isMines
      ? new Session(MINES, new Minesweeper({ rows: 5, cols: 5, mineCount: 5, seed }), options)
      : new Session(FIFTEEN, new Fifteen({ size: 3, seed }), options);
    for (const pick of picks) {
      ms += pick;
      const action = ['reveal', 'flag', 'question', 'chord'][pick % 4];
      if (pick > 92) session.undo();
      else session.play(isMines ? { action, row: pick % 5, col: Math.floor(pick / 20) } : pick % 9);
    }
    return session;
  });

describe('a record', () => {
  test('gives back the same game', () => {
    fc.assert(
      fc.property(sessions, (session) => {
        const copy = Session.restore(
          session.kind,
          parseRecord(formatRecord(session.record())),
          () => 0,
        );
        expect([copy.record(), copy.status]).toEqual([session.record(), session.status]);
      }),
      RUNS,
    );
  });

  test('with any one value replaced gives a game or a TileGamesError', () => {
    fc.assert(
      fc.property(sessions, fc.nat(40), fc.jsonValue({ maxDepth: 1 }), (session, target, junk) => {
        let count = 0;
        const text = JSON.stringify(session.record(), (_, value) =>
          count++ === target ? junk : value,
        );
        try {
          Session.restore(session.kind, parseRecord(text), () => 0);
        } catch (error) {
          expect(error).toBeInstanceOf(TileGamesError);
        }
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });

  test.each([
    [{ version: 3 }, 'newer-version', 'needs a newer tilegames'],
    [{ game: 'fifteen' }, 'invalid-record', 'game must be mines'],
    [{ moves: [[0, reveal(7, 7)]] }, 'invalid-record', 'move 1 is not allowed: off-board'],
    [{ layout: { mines: [0, 1] } }, 'invalid-layout', 'with 1 mines'],
  ])('with %j is refused', (change, code, message) => {
    expect(() =>
      Session.restore(MINES, { ...start().session.record(), ...change }, () => 0),
    ).toThrow(expect.objectContaining({ code, message: expect.stringContaining(message) }));
  });
});

test('a no-guess board restarts with the first click that makes it fair', () => {
  const game = new Minesweeper({ ...LEVELS.hard, seed: 1, firstClick: 'no-guess' });
  const session = new Session(MINES, game, { now: () => 0 });
  game.setLayout(placeMinesNoGuess(game.setup, 8 * 30 + 8));
  session.play(reveal(8, 8));
  const opening = game.position();
  session.play({ action: 'flag', row: 0, col: 0 });
  session.restart();
  expect([session.game.position(), session.game.minesLeft, session.started]).toEqual([
    opening,
    99,
    false,
  ]);
  expect(Session.restore(MINES, session.record(), () => 0).game.position()).toEqual(opening);
});
