import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIFTEEN, Fifteen } from './fifteen/index.ts';
import { formatChange, formatRecord, parseJournal, parseRecord, Session } from './index.ts';
import { MINES, Minesweeper } from './mines/index.ts';

const options = { now: () => 0, id: 'a' };
const fifteen = () => new Session(FIFTEEN, new Fifteen({ size: 3 }), options);
const plain = (record) => JSON.parse(JSON.stringify(record));

/** Acts on a session, and gives the line for that. */
function change(session, act) {
  const stored = session.record(0, 0);
  act();
  return formatChange(session, stored);
}

test('a record with its changes is the game, and cut anywhere, the game as it last was', () => {
  const steps = fc.array(fc.array(fc.nat(99), { maxLength: 4 }), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(fc.boolean(), fc.nat(), steps, fc.nat(), (isMines, seed, steps, cut) => {
      const mines = new Minesweeper({ rows: 5, cols: 5, mineCount: 5, seed });
      const session = isMines ? new Session(MINES, mines, options) : fifteen();
      const act = (pick) => {
        const action = ['reveal', 'flag', 'question'][pick % 3];
        if (pick < 4) session.restart();
        else if (pick < 10) session.undoRestart();
        else if (pick < 25) session.undo();
        else if (pick < 27) session.assist('hint');
        else session.play(isMines ? { action, row: pick % 5, col: (pick >> 3) % 5 } : pick % 9);
      };
      let text = formatRecord(session.record());
      for (const picks of steps) {
        const before = plain(session.record());
        const line = change(session, () => picks.forEach(act));
        expect(plain(parseRecord(text + line.slice(0, cut % (line.length - 1))))).toEqual(before);
        text += line;
        expect(plain(parseRecord(text))).toEqual(plain(session.record()));
      }
    }),
    { seed: 20261225, numRuns: 150 },
  );
});

test('a change holds only what is new', () => {
  const session = fifteen();
  session.play(1);
  expect(change(session, () => session.play(2))).toBe(
    '{"change":1,"after":1,"keep":1,"moves":[[0,2]],"ms":0,"revision":2}\n',
  );
});

test('a change has the clock, even if the stored record was read again since it was written', () => {
  let now = 0;
  const session = new Session(FIFTEEN, new Fifteen({ size: 3 }), { now: () => now, id: 'a' });
  session.play(1);
  const text = formatRecord(session.record());
  now = 7;
  expect(parseRecord(text + change(session, () => session.play(2))).ms).toBe(7);
});

test('of two changes after one revision the first counts, and added fields stay', () => {
  const [first, second] = [fifteen(), fifteen()];
  const text = [
    formatRecord({ ...first.record(), name: 'Ann' }),
    change(first, () => first.play(1)),
    change(second, () => second.play(3)),
    change(first, () => first.play(2)),
  ].join('');
  expect(parseJournal(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({
    ...plain(first.record()),
    name: 'Ann',
  });
});

test.each([
  ['{"change":2}', 'newer-version', 'line 2 needs a newer tilegames'],
  ['{"chan', 'invalid-record', 'line 2 is not a change'],
  [JSON.stringify(fifteen().record()), 'invalid-record', 'line 2 is not a change'],
  ['{"change":1,"after":5}', 'invalid-record', 'a change is missing before line 2'],
  ['{"change":1,"after":0,"keep":1e9}', 'invalid-record', 'keep on line 2 must be 0'],
  ['{"change":1,"after":0,"keep":0}', 'invalid-record', 'moves on line 2 is missing'],
])('a record followed by %s is refused', (line, code, message) => {
  expect(() => parseRecord(`${formatRecord(fifteen().record())}${line}\n`)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});
