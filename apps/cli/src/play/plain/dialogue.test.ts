import { Session } from '@tilegames/engine';
import { FIFTEEN, Fifteen } from '@tilegames/engine/fifteen';
import { MINES, Minesweeper } from '@tilegames/engine/mines';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FifteenPlay } from '../fifteen.ts';
import { MinesPlay } from '../mines.ts';
import { playPlain } from './dialogue.ts';
import { Lines } from './lines.ts';

const clock = { now: () => 0 };
const WORDS =
  'flag chord ? undo restart pause resume help up hint odds 0 1 2 3 -1 1e9 99999999999999999999999 constructor'.split(
    ' ',
  );

test.each([
  [
    'Minesweeper',
    () =>
      new MinesPlay(
        new Session(MINES, new Minesweeper({ rows: 4, cols: 4, mineCount: 4, seed: 1 }), clock),
      ),
  ],
  ['Fifteen', () => new FifteenPlay(new Session(FIFTEEN, new Fifteen({ size: 3 }), clock))],
])('%s answers every line with text, however the input is cut', (_, start) => {
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...WORDS) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  );
  const line = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  const converse = (chunks) => {
    let output = '';
    const io = { read: () => chunks.shift(), write: (text) => (output += text) };
    playPlain(io, new Lines(io), start());
    return output;
  };
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30, size: 'max' }), (lines) => {
      const output = converse([lines.join('\n')]);
      expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}|undefined|NaN/u);
      expect(converse([...lines.join('\r\n')])).toBe(output);
    }),
    { seed: 20261225, numRuns: 200 },
  );
});
