import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, win32 } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

/** Every name that `placePrograms` may give a file, on one system or another. */
export const LAUNCHERS = Object.keys(manifest.bin).flatMap((name) => [name, `${name}.cmd`]);

/**
 * Puts the three programs in the root. They are no copies: in an ES module package, Node refuses a
 * real file that ends in `.out`.
 * @param {string} root
 */
export function placePrograms(root) {
  for (const [name, bundle] of Object.entries(manifest.bin)) {
    const path = join(root, name);
    if (process.platform === 'win32') {
      writeFileSync(`${path}.cmd`, `@node "%~dp0${win32.normalize(bundle)}" %*\r\n`);
    } else if (!existsSync(path)) {
      rmSync(path, { force: true });
      link(bundle, path);
    }
  }
}

/**
 * A link starts faster than a script, but a memory stick or a shared folder may have none.
 * @param {string} bundle
 * @param {string} path
 */
function link(bundle, path) {
  try {
    symlinkSync(bundle, path);
  } catch {
    writeFileSync(path, `#!/bin/sh\nexec node "$(dirname "$0")/${bundle}" "$@"\n`, { mode: 0o755 });
  }
}
