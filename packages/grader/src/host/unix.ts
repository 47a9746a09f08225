import { spawn } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { toBytes } from './bytes.ts';
import type { Host } from './host.ts';
import { kill } from './kill.ts';

/** A word as the shell reads it back. */
export function quoteWord(word: string): string {
  return /^[\w./:,+=@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

const shellCommand = (line: string): string[] => ['/bin/sh', '-c', line];

export const LINUX: Host = {
  name: 'Linux',
  hasProc: process.platform === 'linux',
  hasBubblewrap: process.platform === 'linux',
  hasStdbuf: true,
  addsCarriageReturns: false,
  startsScripts: true,
  childrenOutlive: true,
  foldsCase: false,

  shell: 'sh',
  pythons: ['python3', 'python'],
  temporaryVariables: ['TMPDIR'],
  homeVariables: ['HOME'],
  sandboxAdvice:
    'Install bubblewrap, as in: sudo apt-get install bubblewrap\n' +
    'Ubuntu 24.04 also needs: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0\n' +
    'In a container that forbids user namespaces, root can use --user NAME instead.',
  interruptions: ['SIGINT', 'SIGTERM', 'SIGHUP'],

  path: toBytes,
  allowedName: (name) => name,
  link: (target, path) => symlinkSync(toBytes(target), toBytes(path)),

  isPath: (word) => word.includes('/'),
  programFiles: (name) => [name],
  environment: (...layers) => Object.assign({}, ...layers) as NodeJS.ProcessEnv,
  shellCommand,
  // With addresses that are not random, a variable that was never set has the same value each time.
  withLimits: (command, bytes) => [
    ...shellCommand(`ulimit -c 0; ulimit -f ${bytes / 512}
      setarch -R true && exec setarch -R "$@"; exec "$@"`),
    'sh',
    ...command,
  ],
  // It then leads a group of processes, which one signal ends.
  spawn: ([program, ...args], options) => spawn(program!, args, { ...options, detached: true }),
  killTree: ({ pid }) => kill(-pid!),
};

export const MACOS: Host = {
  ...LINUX,
  name: 'macOS',
  sandboxAdvice: 'macOS has none that the grader can use: grade in a virtual machine with Linux.',
  foldsCase: true,
  // Its disks refuse a name that is not UTF-8.
  allowedName: (name) => name.replace(/\p{Cs}/gu, '_'),
};
