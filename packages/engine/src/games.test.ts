import { expect, test } from 'vitest';
import { checkRecord } from './index.ts';

const record = (fields) => ({ version: 1, ms: 9, assists: [], ...fields });
const FIFTEEN = record({
  game: 'fifteen',
  setup: { size: 3 },
  layout: [1, 2, 3, 4, 5, 6, 0, 7, 8],
  moves: [[5, 7]],
});
const MINES = record({
  game: 'mines',
  setup: { rows: 2, cols: 2, mineCount: 1, firstClick: 'any' },
  layout: { mines: [0] },
  moves: [[5, { action: 'reveal', row: 1, col: 1 }]],
});

test.each([FIFTEEN, MINES])('a checked record of $game has its defaults filled in', (given) => {
  expect(checkRecord(given)).toMatchObject({
    ...given,
    setup: { ...given.setup, rules: 'classic' },
  });
});

test.each([
  [{ ...FIFTEEN, game: 'chess' }, 'invalid-record'],
  [{ ...FIFTEEN, game: 'mines' }, 'invalid-setup'],
  [{ ...FIFTEEN, moves: [[5, '7']] }, 'invalid-record'],
  [{ ...MINES, layout: { mines: ['0'] } }, 'invalid-layout'],
  [{ ...MINES, moves: [[5, { action: 'reveal', row: '1', col: 1 }]] }, 'invalid-record'],
])('a record that is not what its type would say is refused: %#', (given, code) => {
  expect(() => checkRecord(given)).toThrow(expect.objectContaining({ code }));
});
