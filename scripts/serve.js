import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
]);

/**
 * Serves a folder on this machine's loopback, for tests and benchmarks.
 * `/page?html=…&csp=…` is a page with that body, under that content security policy.
 * @param {string} folder
 * @param {string} [notFound] The page in the folder that is sent for any file that is missing.
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export async function serve(folder, notFound) {
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    /** @type {(type: string, body: string | Buffer) => void} */
    const send = (type, body) => {
      response.writeHead(200, {
        'content-type': TYPES.get(type) ?? 'application/octet-stream',
        'content-security-policy': searchParams.get('csp') ?? '',
        'access-control-allow-origin': '*',
      });
      response.end(body);
    };
    if (pathname === '/page') {
      const head =
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>Test</title>';
      send(
        '.html',
        `<!doctype html><html lang="en">${head}<body>${searchParams.get('html') ?? ''}`,
      );
    } else {
      readFile(join(folder, pathname)).then(
        (body) => send(extname(pathname), body),
        async () =>
          response
            .writeHead(404, { 'content-type': 'text/html' })
            .end(notFound && (await readFile(join(folder, notFound)))),
      );
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
