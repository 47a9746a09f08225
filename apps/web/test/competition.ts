import { once } from 'node:events';
import { afterAll, beforeAll } from 'vitest';
import { createCompetition } from '../../../examples/competition/server.js';

/** The example's server on the loopback, for the tests of one file. */
export function useCompetition(deal) {
  const server = createCompetition(deal);
  const competition = {
    async post(path, body, type = 'application/json') {
      const response = await fetch(competition.origin + path, {
        method: 'POST',
        headers: { 'content-type': type },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      return { status: response.status, ...(await response.json()) };
    },
  };
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    competition.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => server.close().closeAllConnections());
  return competition;
}
