// Confining a command with bubblewrap, which gives it a file system of only what is listed here.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { isWithin, realPath } from '../host/files.ts';
import { host } from '../host/index.ts';
import { findOnPath } from '../host/lookup.ts';
import { CannotStart, type Executed } from '../model/run.ts';

/** Where the build and every run find their folders, so that a path which is compiled in works. */
export const INSIDE = { cwd: '/submission', tmp: '/tmp' };

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/opt', '/nix'];
/** What toolchains need of /etc. A grader that is root must not show the rest. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|localtime|passwd|group|(java|python|php|mono|maven).*)$/;
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];
/** Every mount slows every start, and bubblewrap's own /dev has many more. */
const DEVICES = [
  ...['/dev/null', '/dev/zero', '/dev/urandom'].flatMap((path) => ['--dev-bind', path, path]),
  ...Object.entries({
    random: 'urandom',
    shm: INSIDE.tmp,
    fd: '/proc/self/fd',
    stdin: 'fd/0',
    stdout: 'fd/1',
    stderr: 'fd/2',
  }).flatMap(([name, target]) => ['--symlink', target, `/dev/${name}`]),
];

/** bubblewrap reports these as 128 and their number. Other such codes are more likely a program's own. */
const SIGNALS = 'SEGV BUS ABRT FPE ILL TRAP SYS KILL TERM INT HUP PIPE ALRM XFSZ'
  .split(' ')
  .map((name) => `SIG${name}` as NodeJS.Signals);
const START_ERRORS: Readonly<Partial<Record<string, string>>> = {
  'No such file or directory': 'ENOENT',
  'Permission denied': 'EACCES',
};

export type Confine = (command: readonly string[], folders: typeof INSIDE) => string[];

export class Sandbox {
  readonly #program: string;
  readonly #settings: string;
  readonly #hidden: readonly string[];

  /** Throws unless it works here. `scratch` is an empty folder for it to keep. */
  constructor(scratch: string, hidden: readonly string[]) {
    const program = host.hasBubblewrap ? findOnPath('bwrap') : undefined;
    if (!program) {
      const lack = host.hasBubblewrap ? 'bubblewrap, and bwrap is not on the PATH' : 'Linux';
      throw new Stop(2, `--sandbox needs ${lack}. Nothing was run`);
    }
    this.#program = program;
    this.#settings = scratch;
    this.#hidden = hidden;
    copySettings(scratch);
    this.#check(this.prepare([]));
  }

  /** For commands that may read these paths, besides the system's. */
  prepare(readable: readonly string[]): Confine {
    const mounts = this.#mounts(readable);
    return (command, { cwd, tmp }) => [
      this.#program,
      ...ISOLATION,
      ...DEVICES,
      ...['--proc', '/proc', '--ro-bind', this.#settings, '/etc'],
      ...['--bind', cwd, INSIDE.cwd, '--bind', tmp, INSIDE.tmp],
      ...mounts,
      ...['--remount-ro', '/', '--chdir', INSIDE.cwd, '--'],
      ...command,
    ];
  }

  /** The run as it would have been without bubblewrap, whose own failures are thrown. */
  unwrap<Ended extends Executed>(run: Ended, confine: Confine, expected: number): Ended {
    if (run.exitCode === 1 && run.stderr.startsWith('bwrap: ')) {
      const [, reason] = /^bwrap: execvp .*: (.*)/.exec(run.stderr) ?? [];
      if (reason) throw new CannotStart(reason, { cause: { code: START_ERRORS[reason] } });
      // A program can print the same, and that must not end the grading of a class.
      this.#check(confine);
    }
    const signal = SIGNALS.find((name) => constants.signals[name] + 128 === run.exitCode);
    return signal && run.exitCode !== expected ? { ...run, signal, exitCode: null } : run;
  }

  #check(confine: Confine): void {
    const folders = { cwd: this.#settings, tmp: this.#settings };
    const [program, ...args] = confine(['/bin/sh', '-c', ':'], folders);
    const { status, stderr, error } = spawnSync(program!, args, { env: {}, encoding: 'utf8' });
    if (status === 0) return;
    const reason = error?.message ?? stderr.trim().split('\n', 1)[0]!.replace(/\.$/, '');
    const advice = 'Containers and Ubuntu 24.04 often forbid the user namespaces that it needs';
    throw new Stop(2, `--sandbox does not work here (${reason}). ${advice}`);
  }

  /** The flags that show the system and these paths, read-only, and cover what is hidden in them. */
  #mounts(paths: readonly string[]): string[] {
    const system = SYSTEM_FOLDERS.filter((path) => existsSync(path));
    const links = system.filter((path) => lstatSync(path).isSymbolicLink());
    const hidden = this.#hidden.filter((path) => existsSync(path));
    const shown: string[] = [];
    const flags = links.flatMap((path) => ['--symlink', readlinkSync(path), path]);
    const covers: string[] = [];
    // A path comes after its folders, as a later mount lies on top of an earlier one.
    for (const path of [...new Set([...system, ...paths])].sort((a, b) => a.length - b.length)) {
      const real = realPath(path);
      const isCovered = covers.some((cover) => isWithin(cover, path));
      const isShown = !isCovered && [...links, ...shown].some((each) => isWithin(each, path));
      if (isShown || hidden.includes(real)) continue;
      shown.push(path);
      flags.push('--ro-bind', real, path);
      for (const secret of hidden.filter((each) => isWithin(real, each))) {
        const at = path + secret.slice(real.length);
        if (covers.some((cover) => isWithin(cover, at) && cover.length > path.length)) continue;
        if (statSync(secret).isDirectory()) covers.push(at);
        flags.push(...(covers.includes(at) ? ['--tmpfs', at] : ['--ro-bind', '/dev/null', at]));
      }
    }
    return [...flags, ...covers.flatMap((cover) => ['--remount-ro', cover])];
  }
}

function copySettings(target: string): void {
  const isPublic = (path: string): boolean => (lstatSync(path).mode & 0o004) !== 0;
  for (const name of readdirSync('/etc').filter((each) => SETTINGS.test(each))) {
    cpSync(join('/etc', name), join(target, name), { recursive: true, filter: isPublic });
  }
}
