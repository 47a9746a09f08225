// Removes all that a build or a coverage run makes. Installed packages stay.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { LAUNCHERS } from './programs.js';

const root = join(import.meta.dirname, '..');
const packages = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(root, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(group, name)),
);
const outputs = packages.flatMap((folder) =>
  ['dist', 'coverage', '.turbo'].map((name) => join(folder, name)),
);

for (const path of [...LAUNCHERS, '.turbo', ...outputs]) {
  rmSync(join(root, path), { recursive: true, force: true });
}
