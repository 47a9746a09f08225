import { spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { cpSync, linkSync, statSync, symlinkSync } from 'node:fs';
import { dirname, extname, resolve, win32 } from 'node:path';
import { decodeText } from '@tilegames/console/files';
import type { Host } from './host.ts';
import { kill } from './kill.ts';

/** By their full paths, as a bare name is first looked for in the student's folder. */
const tool = (name: string): string =>
  win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);
const CMD = [tool('cmd.exe'), '/d', '/s', '/c'];
const BRIEFLY = { windowsHide: true, timeout: 10_000 };
const BATCH = /\.(cmd|bat)$/i;

export const WINDOWS: Host = {
  name: 'Windows',
  hasProc: false,
  hasBubblewrap: false,
  // The one that comes with Git is only for programs that were built for its shell.
  hasStdbuf: false,
  addsCarriageReturns: true,
  startsScripts: false,
  childrenOutlive: false,
  foldsCase: true,

  shell: 'powershell',
  pythons: ['py', 'python'],
  temporaryVariables: ['TEMP', 'TMP', 'TMPDIR'],
  homeVariables: ['HOME', 'USERPROFILE'],
  sandboxAdvice: 'Windows has none that the grader can use: grade in WSL, with bubblewrap.',
  interruptions: ['SIGINT', 'SIGBREAK', 'SIGHUP'],

  // Node lifts the limit of 260 characters only from a path that is a string.
  path: (path) => path,
  allowedName: (name) =>
    name
      .replace(/[^ -\u{10ffff}]|[<>:"/\\|?*\p{Cs}]|[. ]$/gu, '_')
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i, '$&_'),
  link,

  isPath: (word) => /[/\\]/.test(word),
  programFiles: (name) => [
    // npm puts a script for Git's shell beside each .cmd, under the bare name.
    ...['.com', '.exe', '.bat', '.cmd'].map((extension) => name + extension),
    ...(extname(name) ? [name] : []),
  ],
  environment(...layers) {
    // Into a pipe, Python would print in the system's old code page.
    const entries = [{ PYTHONUTF8: '1' }, ...layers].flatMap((layer) => Object.entries(layer));
    // `Path` and `PATH` are one variable.
    return Object.fromEntries(
      new Map(entries.map((entry) => [entry[0].toUpperCase(), entry])).values(),
    );
  },
  shellCommand,
  withLimits: (command) => command,
  spawn: start,
  killTree,
};

/** A symbolic link needs Developer Mode. A junction and a hard link need nothing. */
function link(target: string, path: string): void {
  const source = resolve(dirname(path), target);
  const isFolder = statSync(source).isDirectory();
  try {
    if (isFolder) symlinkSync(source, path, 'junction');
    else linkSync(source, path);
  } catch {
    // They are on different drives, or this one has no links.
    cpSync(source, path, { recursive: true, dereference: true });
  }
}

/** cmd takes off the outer quotes, and reads the rest as if it had been typed. */
function shellCommand(line: string): string[] {
  return [...CMD, `"${line}"`];
}

function start(command: readonly string[], options: SpawnOptions): ChildProcess {
  const [program, ...args] = BATCH.test(command[0]!) ? batchCommand(command) : command;
  return spawn(program!, args, {
    ...options,
    // Node's quoting is for C programs, and cmd does not know it.
    windowsVerbatimArguments: program === CMD[0],
    // The spawner gets a console that has no window, and its programs share that. A detached one
    // would have none, and each program would open its own.
    windowsHide: true,
  });
}

/**
 * Only cmd runs a batch file, which is what `npx`, `gradlew` and all that npm installs are. This
 * quoting still holds when the file passes its arguments on with `%*`, and cross-spawn's does not.
 */
function batchCommand([file, ...args]: readonly string[]): string[] {
  const quoted = (word: string): string =>
    /^[\w./\\:+@-]+$/.test(word)
      ? word
      : `"${word.replace(/(\\*)("|%|$)/g, '$1$1$2$2').replaceAll('%%', '"^%"')}"`;
  return shellCommand([win32.normalize(file!), ...args].map(quoted).join(' '));
}

/** Windows has no groups of processes. It knows each one's parent, for as long as that one lives. */
function killTree(leader: ChildProcess): void {
  // The id of a process that has ended may be another's by now.
  if (leader.exitCode !== null || leader.signalCode !== null) return;
  const pid = leader.pid!;
  const args = ['/f', '/t', '/pid', String(pid)];
  if (spawnSync(tool('taskkill.exe'), args, { ...BRIEFLY, stdio: 'ignore' }).status === 0) return;
  for (const each of [pid, ...descendantsOf(pid)]) kill(each);
}

/** For where taskkill fails, as Wine's does. */
function descendantsOf(leader: number): number[] {
  const args = ['process', 'get', 'ParentProcessId,ProcessId'];
  const listing = spawnSync(tool('wbem\\wmic.exe'), args, BRIEFLY);
  if (listing.status !== 0) return [];
  const tree = new Set<number>();
  // The oldest come first. One that is older than the leader had another parent with the same id.
  for (const [, parent, pid] of decodeText(listing.stdout).matchAll(/(\d+) +(\d+)/g)) {
    if (Number(pid) === leader || tree.has(Number(parent))) tree.add(Number(pid));
  }
  return [...tree].slice(1);
}
