import { randomInt } from 'node:crypto';
import { Session } from '@tilegames/engine';
import { Layout, MINES, viewOf } from '@tilegames/engine/mines';

/** @typedef {import('@tilegames/engine/mines').MinesMove | { action: 'undo' } | { action: 'restart' }} Move */

/**
 * Mines anywhere but on and around the first click. They do not come from a seed: there are only 2³²
 * seeds, so a player could find the one that gives their opening.
 * @param {import('@tilegames/engine/mines').MinesSetup} setup
 * @param {number} row
 * @param {number} col
 */
function secretLayout(setup, row, col) {
  const { rows, cols, mineCount } = setup;
  const free = [...Array(rows * cols).keys()].filter(
    (index) => Math.abs(Math.floor(index / cols) - row) > 1 || Math.abs((index % cols) - col) > 1,
  );
  const mines = Array.from({ length: mineCount }, () => free.splice(randomInt(free.length), 1));
  return new Layout(setup, mines.flat(), row * cols + col);
}

/** One game, with its mines and its clock, and the pages that show it. */
export class HeldGame {
  /** @type {Set<import('node:http').ServerResponse>} */
  watchers = new Set();
  /** How many moves have been asked for, whether or not they were allowed. */
  requests = 0;

  /**
   * @param {string} name
   * @param {import('@tilegames/engine/mines').Minesweeper} game
   */
  constructor(name, game) {
    this.name = name;
    this.session = new Session(MINES, game, { now: () => performance.now() });
  }

  /**
   * Makes a move if the rules allow it, and says whether it did. An undo or a restart unranks the game.
   * @param {Move} move
   */
  play(move) {
    const { session } = this;
    this.requests++;
    if (move.action === 'undo') return session.undo().ok;
    if (move.action === 'restart') {
      session.restart();
      return true;
    }
    const result = session.play(move);
    if (result.ok || result.reason !== 'no-layout') return result.ok;
    session.game.setLayout(secretLayout(session.game.setup, move.row, move.col));
    return session.play(move).ok;
  }

  /** Sends every watcher the view, which is all that a page ever learns of the game. */
  broadcast() {
    const event = `data: ${JSON.stringify(viewOf(this.session))}\n\n`;
    for (const watcher of this.watchers) {
      // One that has stopped reading must not fill the memory. A page connects again by itself.
      if (watcher.writableLength > 1_000_000) watcher.destroy();
      else watcher.write(event);
    }
  }
}
