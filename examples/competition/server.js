import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { LEVELS, Minesweeper } from '@tilegames/engine/mines';
import { HeldGame } from './held-game.js';
import { checkMove, checkName, readBody, Refusal } from './input.js';

/** @typedef {import('node:http').ServerResponse} Response */

const MAX_GAMES = 1000;
const MAX_WATCHERS = 8;
const MAX_MOVES = 2000;
const LEADERS = 10;

const WEB = dirname(createRequire(import.meta.url).resolve('@tilegames/web/package.json'));
const FILES = new Map([
  ['/', join(import.meta.dirname, 'public/index.html')],
  ['/page.js', join(import.meta.dirname, 'public/page.js')],
  ['/mine-sweeper.js', join(WEB, 'dist/mine-sweeper.js')],
  ['/mines-solver.js', join(WEB, 'dist/mines-solver.js')],
]);

/**
 * @param {Response} response
 * @param {number} status
 * @param {unknown} value
 */
function sendJson(response, status, value) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

/** The games and the leaderboard. They are kept in memory, and end with the process. */
class Competition {
  /** @type {Map<string, HeldGame>} */
  #games = new Map();
  /** @type {{ name: string, ms: number }[]} */
  #leaders = [];
  #deal;

  /** @param {() => Minesweeper} deal */
  constructor(deal) {
    this.#deal = deal;
  }

  /**
   * @param {import('node:http').IncomingMessage} request
   * @param {Response} response
   */
  async answer(request, response) {
    const [path = ''] = (request.url ?? '').split('?');
    const [, id = '', topic] = /^\/games\/([^/]+)\/(views|moves)$/.exec(path) ?? [];
    const file = FILES.get(path);
    const isPost = request.method === 'POST';
    if (!isPost && request.method !== 'GET') throw new Refusal(405, 'Use GET or POST.');

    if (isPost && path === '/games') {
      sendJson(response, 201, { id: this.#start(checkName((await readBody(request)).name)) });
    } else if (isPost && topic === 'moves') {
      sendJson(response, 200, { allowed: this.#play(this.#find(id), await readBody(request)) });
    } else if (!isPost && topic === 'views') {
      this.#watch(this.#find(id), response);
    } else if (!isPost && path === '/leaderboard') {
      sendJson(response, 200, this.#leaders);
    } else if (!isPost && file) {
      const type = extname(file) === '.js' ? 'text/javascript' : 'text/html';
      response.setHeader('content-type', `${type}; charset=utf-8`).end(await readFile(file));
    } else {
      throw new Refusal(404, 'There is no such page.');
    }
  }

  /** @param {string} name */
  #start(name) {
    if (this.#games.size >= MAX_GAMES) {
      const [oldest] = [...this.#games].find(([, { watchers }]) => watchers.size === 0) ?? [];
      if (!oldest) throw new Refusal(503, 'Too many games are being played. Try again later.');
      this.#games.delete(oldest);
    }
    // The id is the only key to a game, so it cannot be one that others could guess.
    const id = randomUUID();
    this.#games.set(id, new HeldGame(name, this.#deal()));
    return id;
  }

  /** @param {string} id */
  #find(id) {
    const game = this.#games.get(id);
    if (!game) throw new Refusal(404, 'There is no such game.');
    return game;
  }

  /**
   * @param {HeldGame} game
   * @param {Record<string, unknown>} body
   */
  #play(game, body) {
    const { name, session } = game;
    if (game.requests >= MAX_MOVES)
      throw new Refusal(429, `A game has at most ${MAX_MOVES} moves.`);
    const isAllowed = game.play(checkMove(body, session.game));
    if (isAllowed && session.status === 'won' && session.unranked.length === 0) {
      const all = [...this.#leaders, { name, ms: session.ms }];
      this.#leaders = all.sort((a, b) => a.ms - b.ms).slice(0, LEADERS);
    }
    game.broadcast();
    return isAllowed;
  }

  /**
   * @param {HeldGame} game
   * @param {Response} response
   */
  #watch(game, response) {
    if (game.watchers.size >= MAX_WATCHERS)
      throw new Refusal(429, `A game has at most ${MAX_WATCHERS} players.`);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    game.watchers.add(response);
    response.on('close', () => game.watchers.delete(response));
    game.broadcast();
  }
}

/**
 * A server that has yet to listen.
 * @param {() => Minesweeper} deal Makes each game. Give it no seed, and its mines are placed in secret.
 */
export function createCompetition(deal = () => new Minesweeper(LEVELS.beginner)) {
  const competition = new Competition(deal);
  return createServer({ requestTimeout: 10_000 }, (request, response) => {
    response.setHeader('content-security-policy', "default-src 'self'");
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('cache-control', 'no-store');
    competition.answer(request, response).catch((/** @type {unknown} */ error) => {
      if (!(error instanceof Refusal) && !request.errored) console.error(error);
      const { status, message } =
        error instanceof Refusal ? error : new Refusal(500, 'The server failed.');
      // The rest of a body that was refused is not worth reading.
      response.setHeader('connection', 'close');
      sendJson(response, status, { message });
    });
  });
}
