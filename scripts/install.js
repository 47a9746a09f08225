// Finds the programs that tests need, and installs those that it can.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * The path of the first of these programs that is on the PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => existsSync(path));
}

/**
 * The command that installs these Debian packages, or none for a user who may not.
 * @param {string} packages
 * @returns {string[]}
 */
export function fromDebian(packages) {
  const allowed = process.getuid?.() === 0 && onPath('apt-get');
  const install = `apt-get update -qq && apt-get install -y -qq ${packages}`;
  // Two test files may ask at once, and apt would refuse the second.
  return allowed ? [`flock /var/lib/apt -c '${install}'`] : [];
}

/**
 * The command that installs these packages of conda-forge in a folder, or none without micromamba.
 * @param {string} folder
 * @param {string} packages
 * @param {string} [platform] Such as `win-64`, if they are not for this system.
 * @returns {string[]}
 */
export function fromConda(folder, packages, platform) {
  const flags = `-y -q --override-channels -c conda-forge${platform ? ` --platform ${platform}` : ''}`;
  return onPath('micromamba') ? [`micromamba create ${flags} -p "${folder}" ${packages}`] : [];
}

/**
 * The path of a program, after running installers in turn until there is one.
 * @param {object} need
 * @param {string} need.name
 * @param {() => string | undefined} need.find
 * @param {string[]} need.installers Shell commands.
 * @param {string} need.advice What to do by hand if none of them works.
 * @returns {string}
 */
export function ensure({ name, find, installers, advice }) {
  for (const installer of installers) {
    if (find()) break;
    console.error(`${name} was not found. Running: ${installer}`);
    spawnSync(installer, {
      cwd: join(import.meta.dirname, '..'),
      shell: true,
      stdio: ['ignore', 2, 2],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  const path = find();
  if (path) return path;
  throw new Error(`The tests need ${name}. ${advice}`);
}
