// Checks and bounds all that a page sends.

const MAX_BODY_BYTES = 1000;
const MAX_NAME_LENGTH = 24;

/** A request that is answered with an error status. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<Record<string, unknown>>}
 */
export async function readBody(request) {
  // Another site's page cannot send this type without asking first, and the server never agrees.
  if (request.headers['content-type']?.split(';')[0] !== 'application/json')
    throw new Refusal(415, 'The body must be application/json.');
  let body = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, /** @type {Buffer} */ (chunk)]);
    if (body.length > MAX_BODY_BYTES)
      throw new Refusal(413, `The body is at most ${MAX_BODY_BYTES} bytes.`);
  }
  try {
    return { .../** @type {object} */ (JSON.parse(body.toString())) };
  } catch {
    throw new Refusal(400, 'The body must be JSON.');
  }
}

/** @param {unknown} name */
export function checkName(name) {
  const text = typeof name === 'string' ? name.trim() : '';
  if (text && text.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Bidi_Control}]/u.test(text))
    return text;
  throw new Refusal(400, `A name is 1 to ${MAX_NAME_LENGTH} characters, on one line.`);
}

/**
 * @param {Record<string, unknown>} body
 * @param {import('@tilegames/engine/mines').Minesweeper} game
 * @returns {import('./held-game.js').Move}
 */
export function checkMove({ action, row, col }, game) {
  if (action === 'undo' || action === 'restart') return { action };
  if (action !== 'reveal' && action !== 'flag' && action !== 'question' && action !== 'chord')
    throw new Refusal(400, 'The action must be reveal, flag, question, chord, undo or restart.');
  if (typeof row !== 'number' || typeof col !== 'number' || game.indexOf(row, col) === undefined)
    throw new Refusal(400, 'The row and the column must be on the board.');
  return { action, row, col };
}
