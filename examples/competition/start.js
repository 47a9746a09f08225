import { createCompetition } from './server.js';

// Only this machine can connect, unless HOST says otherwise.
const { HOST = '', PORT = '8080' } = process.env;
const host = HOST.trim() || '127.0.0.1';
const port = Number(PORT);

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(2);
}

if (!Number.isInteger(port) || port < 0 || port > 65535) stop('PORT must be from 0 to 65535.');
const server = createCompetition();
server.on('error', (error) => stop(`The server cannot start: ${error.message}`));
server.listen(port, host, () => {
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  const address = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  console.log(`Open http://${address}:${bound.port}`);
});
