import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkRecord, Session, TileGamesError } from '../../index.ts';
import { MINES } from '../index.ts';
import { readRawvf } from './index.ts';

const HEAD = 'RawVF_Version: Rev5\nWidth: 3\nHeight: 3\nMines: 2\nBoard:\n*00\n000\n00*\nEvents:\n';

/** A replay from events such as `lc01`, which is on row 0 and column 1. Each takes 0.1 s. */
function replay(events, header = '') {
  const lines = events.split(' ').map(([button, way, row, col], n) => {
    const pixels = row ? ` (${16 * col + 3} ${16 * row + 15})` : '';
    return `${(n / 10).toFixed(2)} ${button}${way}${pixels}\n`;
  });
  return header + HEAD + lines.join('');
}

const read = (text, name) => readRawvf(Buffer.from(text, 'latin1'), name);
const movesOf = (text) => read(text).moves.map(([, { action, row, col }]) => action + row + col);
const WON = replay('lr02 lc20 lr20 mv11 lr00');

test('a replay is a record, which ends when its game does', () => {
  const record = read(WON);
  expect(checkRecord(record)).toEqual(record);
  expect(record).toMatchObject({ version: 1, layout: { mines: [0, 8] }, ms: 200 });
  expect(Session.restore(MINES, record, () => 0).status).toBe('won');
});

test.each([
  ['lc01 lr10', 'reveal10'],
  ['lc01 lr07 rc70 rr70', ''],
  ['rc00 rr00 rc00 rr00 rc00', 'flag00 flag00 flag00'],
  ['mt rc00 rr00 rc00 rr00 rc00', 'flag00 question00 question00'],
  ['lr01 rc00 lc01 lr01 rr01', 'reveal01 flag00 chord01'],
  ['lr01 rc00 rr00 lc01 rc22 rr01 lr20', 'reveal01 flag00 chord01'],
  ['lr01 lc01 rc01 rr01 lr20 lc10 lr10', 'reveal01 reveal10'],
  ['lr01 rc00 rr00 mc01 mr01', 'reveal01 flag00 chord01'],
  ['lr01 rc00 rr00 sc01 lr01', 'reveal01 flag00 chord01'],
  ['lr01 sc20 lr20', 'reveal01'],
])('the events %s are the moves %s', (events, moves) => {
  expect(movesOf(replay(events)).join(' ')).toBe(moves);
});

test('the header can turn question marks on, and change the size of a tile', () => {
  expect(movesOf(replay('rc00 rr00 rc00', 'marks: ON\n'))).toEqual(['flag00', 'question00']);
  expect(movesOf(replay('lr12', 'SquareSize: 32\n'))).toEqual(['reveal01']);
});

test('under SuperClick, a left click on a number is a chord', () => {
  const events = 'lr01 rc00 rr00 lc01 lr01';
  expect(movesOf(replay(events, 'SuperClick: On\n'))).toEqual(['reveal01', 'flag00', 'chord01']);
  expect(movesOf(replay(events))).toEqual(['reveal01', 'flag00']);
});

test('times start at 0, and never run backwards', () => {
  const events = '-1.5 rc (0 0)\n-1.4 rr (0 0)\n0.5 lr 2 1 (16 0) (l)\n0.4 lr (0 16)\n0.7 mv (0 0)';
  const { moves, ms } = read(HEAD + events);
  expect([...moves.map(([time]) => time), ms]).toEqual([0, 500, 500, 700]);
});

test.each([
  ['stray line ends', WON.replaceAll('\n', ' \r\r\n')],
  ['only CR', WON.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${WON}`, 'utf16le')],
  ['a name in another encoding', `Player: \xd5\xc5\x85\xff\n${WON}`],
  ['capitals', WON.toUpperCase()],
  ['no version, and no "Events:"', WON.replace(/Raw.*\n|Events:\n/g, '')],
  ['what the clicks did', `${WON}number1 2 4\n0.2 won\n`],
  ['rule changes that are off', `SuperFlag: off\nLives: 0\n${WON}`],
  ['SuperClick, and no "Mines:"', WON.replace('Mines: 2', 'SuperClick: On')],
])('a replay with %s reads as the clean one', (_, text) => {
  expect(read(text, 'game.avf')).toEqual(read(WON));
});

test.each([
  [`NonoMouse: on\nLives: 3\n${WON}`, 'played with NonoMouse and Lives'],
  [WON.replace('Width: 3\n', ''), "the replay's Width is missing"],
  [WON.replace('Mines: 2', 'Mines: 3'), '"Mines: 3", but its board has 2'],
  [WON.replace('\n000', ''), 'line 8 must be row 3 of * and 0, not "Events:"'],
  [WON.replace('\n000', '\n000\n000'), '"Height: 3", but its board has 4 rows'],
  [WON.replace('\n000', '\n00'), 'line 7 has 2 tiles'],
  [WON.replace(/: 3/g, ': 9999'), 'at most 4000000 tiles'],
  [`${HEAD}0.00 lr (4`, 'line 10 must be an event'],
  [`${WON}0.2 boom`, 'says that the game was lost'],
  [`${HEAD}Board:\n0*0\n000\n00*\n0 lr (0 0)`, 'mines move, by a second "Board:" on line 10'],
  ['*rmv\0\x01', 'RMV format cannot be read: convert it to RAWVF'],
  ['\x11M\x01\0', 'MVF format'],
  ['4abcd\x03\x01\x02[0|17.4.2018|B28T4.07]', 'AVF format'],
  [`\x03\xe0\0\x08\x08\0\x0a\x10${'\0'.repeat(20)}`, 'EVF format'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a binary replay is known by its name, and one past the limit is refused', () => {
  expect(() => read('\x08\x08\0\x01', 'old.MVF')).toThrow('MVF format');
  expect(() => read(WON.padEnd(2 ** 24 + 1))).toThrow('at most 16 MB');
});

test.each(['', '{"version":1}', 'Board:\n*0\n'])('%j is no replay', (text) => {
  expect(read(text)).toBeUndefined();
});

test('a damaged replay gives a possible game of the same size, or an error', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'019*-.( )\n\0lrc:'), maxLength: 2 });
  const edits = fc.array(fc.tuple(fc.nat(WON.length), fc.nat(4), junk), { maxLength: 3 });
  fc.assert(
    fc.property(edits, (edits) => {
      const damaged = [...WON];
      for (const edit of edits) damaged.splice(...edit);
      let record;
      try {
        record = read(damaged.join(''));
      } catch (error) {
        return void expect(error).toBeInstanceOf(TileGamesError);
      }
      if (record) expect(checkRecord(record).setup).toMatchObject({ rows: 3, cols: 3 });
    }),
    { seed: 20261225, numRuns: 2000 },
  );
});
