import assert from 'node:assert/strict';
import { Session, type GameRecord } from '@tilegames/engine';
import { LEVELS, MINES, Minesweeper, srand, type MinesOptions } from '@tilegames/engine/mines';
import { bestMove, reviewGame } from '@tilegames/engine/mines/solver';
import type { Figure } from './report.ts';

const GAMES = 50;

type Player = (game: Minesweeper, draw: () => number) => number;

const solver: Player = (game) => bestMove(game.position()).index;

/** The worst for a review: clicks all over the board make a long frontier, and each needs an analysis. */
const lucky: Player = (game, draw) => {
  const { rows, cols } = game.setup;
  for (;;) {
    const index = draw() % (rows * cols);
    if (game.tile(index) === 'concealed' && game.layout?.tile(index) !== 'mine') return index;
  }
};

function recordOf(options: MinesOptions, player: Player): GameRecord {
  const session = new Session(MINES, new Minesweeper(options), { now: () => 0 });
  const { next } = srand(options.seed!);
  while (session.status === 'playing') {
    const index = player(session.game, next);
    session.play({
      action: 'reveal',
      row: Math.floor(index / options.cols),
      col: index % options.cols,
    });
  }
  return session.record();
}

function slowestMs(player: Player): number {
  const times = Array.from({ length: GAMES }, (_, seed) => {
    const record = recordOf({ ...LEVELS.hard, seed }, player);
    const before = process.cpuUsage();
    assert.equal(reviewGame(record).moves.length, record.moves.length);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return Math.max(...times);
}

export function* minesReview(): Iterable<Figure> {
  const work = `The review of a hard game that the solver played, slowest of ${GAMES}`;
  yield { work, value: slowestMs(solver), unit: 'CPU ms', atMost: 1000 };
  yield {
    work: '  won by lucky clicks at random',
    value: slowestMs(lucky),
    unit: 'CPU ms',
    atMost: 1000,
  };
}
