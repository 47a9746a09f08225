import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

/** The programs that `make` leaves in the root, and the bundles behind them. */
export const PROGRAMS = manifest.bin;

/**
 * Links rather than copies: in an ES module package, Node refuses a real file that ends in `.out`.
 * @param {string} root
 */
export function linkPrograms(root) {
  for (const [name, bundle] of Object.entries(PROGRAMS)) {
    const link = join(root, name);
    if (existsSync(link)) continue;
    rmSync(link, { force: true });
    symlinkSync(bundle, link);
  }
}
