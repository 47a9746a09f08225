import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NaiveMinesweeper } from '../../test/naive-minesweeper.ts';
import { Layout, Minesweeper } from './index.ts';

const tilesOf = (game) =>
  Array.from({ length: game.setup.rows * game.setup.cols }, (_, index) => game.tile(index));

const stateOf = (game) => ({
  tiles: tilesOf(game),
  status: game.status,
  minesLeft: game.minesLeft,
  moves: [...game.moves],
  mines: game.layout?.mines,
});

const setups = fc
  .record({
    rows: fc.integer({ min: 1, max: 6 }),
    cols: fc.integer({ min: 1, max: 6 }),
    density: fc.constantFrom(0, 0.1, 0.2, 0.4, 1),
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    rules: fc.constantFrom('classic', 'assignment'),
    firstClick: fc.constantFrom('any', 'safe', 'opening'),
    generator: fc.constantFrom('glibc', 'macos', 'windows'),
  })
  .map(({ density, ...setup }) => {
    const { rows, cols, firstClick } = setup;
    const free = firstClick === 'opening' ? Math.min(rows, 3) * Math.min(cols, 3) : 1;
    return { ...setup, mineCount: Math.ceil(density * (rows * cols - free)) };
  });

/** `right` peeks at the layout, so that games last long enough to be won. */
const intents = fc.array(
  fc.record({
    action: fc.constantFrom(
      'reveal',
      'flag',
      'question',
      'chord',
      'chord',
      'right',
      'right',
      'right',
    ),
    at: fc.nat(),
  }),
  { maxLength: 90, size: 'max' },
);

function moveFor(game, { action, at }) {
  const { rows, cols } = game.setup;
  // One index more than the board has, to try moves off it.
  const index = at % (rows * cols + 1);
  const right = game.layout?.tile(index) === 'mine' ? 'flag' : 'reveal';
  return {
    action: action === 'right' ? right : action,
    row: Math.floor(index / cols),
    col: index % cols,
  };
}

const RUNS = { seed: 20261225, numRuns: 400 };

describe('against a naive model', () => {
  test('tiles, counter, status and reported changes agree after every move', () => {
    const seen = new Set();
    fc.assert(
      fc.property(setups, intents, (setup, intents) => {
        const game = new Minesweeper(setup);
        const model = new NaiveMinesweeper(setup);
        for (const intent of intents) {
          const move = moveFor(game, intent);
          const before = [...model.tiles];
          const result = game.play(move);
          model.mines = game.layout?.mines ?? [];
          model.play(move);

          const changed = [...before.keys()].filter((at) => before[at] !== model.tiles[at]);
          expect(result.ok ? [...result.changed].sort((a, b) => a - b) : 'refused').toEqual(
            changed.length > 0 ? changed : 'refused',
          );
          expect([tilesOf(game), game.minesLeft, game.status]).toEqual([
            model.tiles,
            model.minesLeft,
            model.status,
          ]);
          if (result.ok) seen.add(`${setup.rules} ${move.action} ${game.status}`);
        }
      }),
      RUNS,
    );
    // The games above have to reach each way of ending, or they would show little.
    expect([...seen]).toEqual(
      expect.arrayContaining([
        ...['reveal won', 'reveal lost', 'chord won', 'chord lost'].map((end) => `classic ${end}`),
        ...['reveal won', 'reveal lost', 'flag won'].map((end) => `assignment ${end}`),
      ]),
    );
  });

  test('undo restores everything, back to the start', () => {
    fc.assert(
      fc.property(setups, intents, (setup, intents) => {
        const game = new Minesweeper(setup);
        const past = [];
        for (const intent of intents) {
          const state = stateOf(game);
          const result = game.play(moveFor(game, intent));
          if (result.ok) past.push({ state, result });
          else expect(stateOf(game)).toEqual(state);
        }
        for (const { state, result } of past.reverse()) {
          expect(game.undo()).toEqual(result);
          expect(stateOf(game)).toEqual(state);
        }
        expect(game.undo()).toEqual({ ok: false, reason: 'nothing-to-undo' });
      }),
      RUNS,
    );
  });

  test('the first click gets its promise, and gets it again after an undo', () => {
    const promised = setups.filter(({ firstClick }) => firstClick !== 'any');
    fc.assert(
      fc.property(promised, fc.array(fc.nat(), { minLength: 2 }), (setup, clicks) => {
        const game = new Minesweeper(setup);
        for (const click of clicks) {
          const index = click % (setup.rows * setup.cols);
          game.reveal(Math.floor(index / setup.cols), index % setup.cols);
          expect(game.layout.mines).toHaveLength(setup.mineCount);
          expect(game.tile(index)).toBeLessThanOrEqual(setup.firstClick === 'opening' ? 0 : 8);
          game.undo();
        }
      }),
      RUNS,
    );
  });
});

describe('a game with a given layout', () => {
  //  * 1 0
  //  2 2 0
  //  * 1 0
  const options = { rows: 3, cols: 3, mineCount: 2, firstClick: 'any' };
  const layout = new Layout(options, [0, 6]);

  test.each([
    ['off-board', 'classic', [['reveal', 3, 0]]],
    ['off-board', 'classic', [['flag', 0.5, 0]]],
    [
      'game-over',
      'classic',
      [
        ['reveal', 0, 0],
        ['flag', 1, 1],
      ],
    ],
    [
      'already-revealed',
      'classic',
      [
        ['reveal', 1, 1],
        ['flag', 1, 1],
      ],
    ],
    [
      'protected',
      'classic',
      [
        ['flag', 1, 1],
        ['reveal', 1, 1],
      ],
    ],
    [
      'protected',
      'assignment',
      [
        ['question', 1, 1],
        ['reveal', 1, 1],
      ],
    ],
    [
      'no-chords',
      'assignment',
      [
        ['reveal', 1, 1],
        ['chord', 1, 1],
      ],
    ],
    ['not-revealed', 'classic', [['chord', 1, 1]]],
    [
      'flags-differ',
      'classic',
      [
        ['reveal', 1, 1],
        ['flag', 0, 0],
        ['chord', 1, 1],
      ],
    ],
    [
      'nothing-to-reveal',
      'classic',
      [
        ['reveal', 1, 2],
        ['chord', 1, 2],
      ],
    ],
  ])('says %s under %s rules after %j', (reason, rules, moves) => {
    const game = new Minesweeper({ ...options, rules }, layout);
    const results = moves.map(([action, row, col]) => game[action](row, col));
    expect(results.at(-1)).toEqual({ ok: false, reason });
  });

  test('can wait for it until the first reveal', () => {
    const game = new Minesweeper(options);
    game.flag(0, 0);
    expect(game.reveal(1, 1)).toEqual({ ok: false, reason: 'no-layout' });
    game.setLayout(layout);
    game.reveal(1, 1);
    expect([game.tile(0), game.tile(4)]).toEqual(['flag', 2]);
    expect(() => game.setLayout(layout)).toThrow('cannot change after a reveal');
  });

  test('refuses one that does not fit, and an unknown action', () => {
    expect(() => new Minesweeper({ ...options, mineCount: 1 }, layout)).toThrow('with 1 mines');
    expect(() => new Minesweeper(options, layout).play({ action: 'dig', row: 0, col: 0 })).toThrow(
      expect.objectContaining({ code: 'invalid-move' }),
    );
  });

  test('shows a solver the numbers, and no flags', () => {
    const game = new Minesweeper(options, layout);
    game.flag(0, 0);
    game.reveal(0, 2);
    expect([...game.position().tiles]).toEqual([-1, 1, 0, -1, 2, 0, -1, 1, 0]);
  });
});

test('a flood of a million tiles needs no stack', () => {
  const game = new Minesweeper({ rows: 1000, cols: 1000, mineCount: 0, seed: 1 });
  expect(game.reveal(0, 0).changed.length).toBe(1_000_000);
  expect(game.status).toBe('won');
});
