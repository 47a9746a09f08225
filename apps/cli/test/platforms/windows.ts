// Running programs for Windows: on Windows itself, or else under Wine.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { onPath } from '../../../../scripts/install.js';
import { environment, pathOf, scratch } from '../programs.ts';
import { Terminal } from '../terminal.ts';
import { CACHE, INSTALL_MS, mingw, nodeForWine, onWindows, python, wine } from './tools.ts';

const WINE_SETTINGS = {
  WINEPREFIX: join(CACHE, 'wine'),
  WINEDEBUG: '-all',
  // No offer to download .NET or a browser, no entries in the user's menus, and no debugger.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
  LC_ALL: 'C.UTF-8',
};

/** A path of this machine, as a program for Windows names it. */
export const windowsPath = (path) => (onWindows ? path : `Z:${path.replaceAll('/', '\\')}`);

/** Call at the top of a test file. Wine's server then runs for as long as the file's tests do. */
export function useWindows() {
  const call = (program, ...args) =>
    spawnSync(program, args, { env: environment(WINE_SETTINGS), stdio: 'ignore' });
  let server;
  beforeAll(() => {
    mingw();
    if (onWindows) return void python();
    nodeForWine();
    const tools = wine();
    mkdirSync(WINE_SETTINGS.WINEPREFIX, { recursive: true });
    server = tools.server;
    call(server, '--persistent=120');
    // Node refuses the Windows 7 that Wine 8 claims to be.
    if (call(tools.wine, 'winecfg', '-v', 'win10').status !== 0) throw new Error('Wine fails.');
  }, INSTALL_MS);
  afterAll(() => {
    if (server) for (const flag of ['--kill', '--wait']) call(server, flag);
  });
}

/** The words and the variables that start a command. `path` has more folders for the PATH. */
function launchOf(command, { cwd, env, path = [] }) {
  const own = { TILEGAMES_HOME: windowsPath(join(cwd, 'home')), ...env };
  if (onWindows) {
    const PATH = [...path, process.env.PATH].join(delimiter);
    return [command.with(0, onPath(command[0]) ?? command[0]), { ...own, PATH }];
  }
  const WINEPATH = [...path, dirname(nodeForWine())].map(windowsPath).join(';');
  return [[wine().wine, ...command], { ...WINE_SETTINGS, WINEPATH, ...own }];
}

/** Runs a command to its end. Its streams are files, as Node under Wine cannot use a pipe of Linux. */
export async function runOnWindows(command, { cwd = scratch(), input = '', ...options } = {}) {
  const folder = scratch();
  const files = ['in', 'out', 'err'].map((name) => join(folder, name));
  writeFileSync(files[0], input);
  const stdio = files.map((file, fd) => openSync(file, fd === 0 ? 'r' : 'w'));
  const [[program, ...args], env] = launchOf(command, { cwd, ...options });
  const child = spawn(program, args, { cwd, env: environment(env), stdio });
  stdio.forEach((fd) => closeSync(fd));
  onTestFinished(() => void child.kill('SIGKILL'));
  const [exitCode] = await once(child, 'exit');
  const [, stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'));
  return { stdout, stderr, exitCode, cwd };
}

export function terminalOnWindows(command, { cwd = scratch(), ...options } = {}) {
  const [words, env] = launchOf(command, { cwd, ...options });
  return new Terminal(undefined, words, { cwd, env });
}

/** The command of one of our three programs. */
export const ours = (program, ...args) => ['node', windowsPath(pathOf(program)), ...args];

/** `flags` is a line of simple words, or a list of any. */
export function gradeOnWindows(flags, command, options) {
  const words = Array.isArray(flags) ? flags : flags.split(' ');
  return runOnWindows(ours('tilegames', 'grade', ...words, '--', ...command), options);
}

export async function gradeJsonOnWindows(flags, command, options) {
  const words = Array.isArray(flags) ? flags : flags.split(' ');
  const { stdout, stderr } = await gradeOnWindows([...words, '--format', 'json'], command, options);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

export function compileForWindows(source, program, ...flags) {
  const textMode = join(import.meta.dirname, 'programs/text-mode.c');
  execFileSync(mingw(), ['-w', ...flags, '-o', program, source, textMode]);
}
