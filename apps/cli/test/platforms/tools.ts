// The programs that these tests need. Each is installed if it can be, and is an error if not.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { ensure, fromConda, fromDebian, onPath } from '../../../../scripts/install.js';

export const onWindows = process.platform === 'win32';

/** Outside the checkout, as Wine's folder has a link to the root of the file system. */
export const CACHE = envPaths('tilegames-platforms', { suffix: '' }).cache;

/** The time-out of a hook that may have to install something. */
export const INSTALL_MS = 20 * 60_000;

const existing = (path) => (existsSync(path) ? path : undefined);

/** One of the system's own programs, by any of its names. */
function systemProgram(name, names, packages) {
  const advice = `Put ${names[0]} on the PATH. On Debian: apt-get install ${packages}`;
  return ensure({ name, find: () => onPath(...names), installers: fromDebian(packages), advice });
}

function condaProgram(name, { folder, file, packages, platform, find = () => undefined }) {
  return ensure({
    name,
    find: () => find() ?? existing(join(CACHE, folder, file)),
    installers: fromConda(join(CACHE, folder), packages, platform),
    advice: onPath('micromamba')
      ? 'micromamba could not install it from conda-forge.'
      : 'It is installed from conda-forge with micromamba, which is not on the PATH.',
  });
}

export const compiler = () => systemProgram('a C compiler', ['gcc', 'cc'], 'gcc libc6-dev');
export const python = () =>
  systemProgram('Python', onWindows ? ['python'] : ['python3'], 'python3');

export const mingw = () =>
  onWindows
    ? compiler()
    : systemProgram('MinGW', ['x86_64-w64-mingw32-gcc'], 'gcc-mingw-w64-x86-64-win32');

export function wine() {
  return {
    wine: systemProgram('Wine', ['wine'], 'wine wine64'),
    server: systemProgram("Wine's server", ['wineserver'], 'wine wine64'),
  };
}

/** The path of node.exe, which has npm and python.exe beside it. */
export const nodeForWine = () =>
  condaProgram('Node and Python for Windows', {
    folder: 'windows',
    file: 'node.exe',
    packages: 'nodejs=20 python=3.12',
    platform: 'win-64',
  });

export const powerShell = () =>
  condaProgram('PowerShell 7', {
    folder: 'powershell',
    file: 'bin/pwsh',
    packages: 'powershell',
    find: () => onPath('pwsh'),
  });

export const actionlint = () =>
  condaProgram('actionlint', {
    folder: 'actionlint',
    file: onWindows ? 'Library/bin/actionlint.exe' : 'bin/actionlint',
    packages: 'actionlint',
    find: () => onPath('actionlint'),
  });
