// This builds the tables once more, which is why it is among the slow tests.
import { Fifteen } from '@tilegames/engine/fifteen';
import { solve } from '@tilegames/engine/fifteen/solver';
import { expect, test } from 'vitest';

test('tables of version 1, which are known by their length, still give an optimal answer', () => {
  const game = new Fifteen({ size: 4 });
  const { moves, optimal } = solve(game.tiles, { tables: new Uint8Array(33_558_528) });
  for (const tile of moves) game.play(tile);
  expect([game.status, moves.length, optimal]).toEqual(['won', 70, true]);
}, 120_000);
