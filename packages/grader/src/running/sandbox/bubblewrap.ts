// Confining a command with bubblewrap, which gives it a file system of only what is listed here.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, lstatSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { isFolder, isWithin, realPath } from '../../host/files.ts';
import { host } from '../../host/index.ts';
import { findOnPath } from '../../host/lookup.ts';
import type { Executed } from '../../model/run.ts';
import type { SandboxSpec } from '../process/messages.ts';
import type { MountPoint } from '../workspace/workspace.ts';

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
/** With namespaces of its own, a run can neither look into the sandbox's shell nor find an earlier run's memory. */
const SEPARATE = ['unshare', '--map-current-user', '--ipc', '--'];
/** That takes a user who is not root, as the sandbox's root has no privileges to pass on. */
const NOT_ROOT =
  process.getuid?.() === 0 ? ['--unshare-user', '--uid', '65534', '--gid', '65534'] : [];

/** A shell reports these as 128 and their number. Other such codes are more likely a program's own. */
const SIGNALS = 'SEGV BUS ABRT FPE ILL TRAP SYS KILL TERM INT HUP PIPE ALRM XFSZ'
  .split(' ')
  .map((name) => `SIG${name}` as NodeJS.Signals);

/** No sandbox can be had here. The message says why. */
export class NoSandbox extends Error {}

export interface Visibility {
  /** What a program may read, besides the system's folders. */
  readonly shown: readonly string[];
  /** Real paths that it may not, even inside those. Some may not exist yet. */
  readonly hidden: readonly string[];
}

export class Sandbox {
  readonly #program: string;
  readonly #settings: string;
  readonly #shown: readonly string[];
  /** The hidden paths that lie in what is shown. Nothing else needs a cover. */
  readonly #hidden: readonly string[];
  readonly #separate: SandboxSpec['separate'] = SEPARATE;

  /** `scratch` is an empty folder for it to keep. */
  constructor(scratch: string, { shown, hidden }: Visibility) {
    const program = host.hasBubblewrap ? findOnPath('bwrap') : undefined;
    if (!program) {
      const lack = host.hasBubblewrap ? 'bubblewrap, and bwrap is not on the PATH' : 'Linux';
      throw new NoSandbox(`needs ${lack}`);
    }
    this.#program = program;
    this.#settings = scratch;
    const system = SYSTEM_FOLDERS.filter((path) => existsSync(path));
    // A path comes after its folders, as a later mount lies on top of an earlier one.
    const byLength = (a: string, b: string): number => a.length - b.length;
    this.#shown = [...new Set([...system, ...shown.map((path) => resolve(path))])].sort(byLength);
    const tooWide = this.#shown.find((path) => isWithin(path, INSIDE.tmp));
    if (tooWide)
      throw new Stop(2, `the sandbox cannot show all of ${tooWide}; name a folder in it`);
    const real = this.#shown.map(realPath);
    this.#hidden = hidden
      .filter((path) => real.some((each) => isWithin(each, path)))
      .sort(byLength);
    copySettings(scratch);

    if (this.#whyNot() === undefined) return;
    // Some systems allow bubblewrap its namespaces, but no others inside those.
    this.#separate = undefined;
    const reason = this.#whyNot();
    if (reason !== undefined) throw new NoSandbox(`does not work here (${reason})`);
  }

  /** A sandbox in which these two folders are all that can be written to. */
  around({ cwd, tmp }: typeof INSIDE): SandboxSpec {
    const command = [
      ...[this.#program, ...ISOLATION, ...(this.#separate ? NOT_ROOT : []), ...DEVICES],
      // bubblewrap leaves the kernel's settings open to a grader that is root.
      ...['--proc', '/proc', '--ro-bind-try', '/proc/sys', '/proc/sys'],
      ...['--ro-bind', this.#settings, '/etc'],
      ...['--bind', cwd, INSIDE.cwd, '--bind', tmp, INSIDE.tmp, '--chdir', INSIDE.cwd],
      ...this.#mounts(),
    ];
    return { command, separate: this.#separate };
  }

  /** What is shown below /tmp, by its path from there. The mount is lost if that path is removed. */
  get mountPoints(): MountPoint[] {
    return this.#shown
      .filter((path) => isWithin(INSIDE.tmp, path))
      .map((path) => ({ name: relative(INSIDE.tmp, path), isFolder: isFolder(path) }));
  }

  /** The files and folders that a text names, which are there but which a program cannot see. */
  unseenIn(text: string): string[] {
    const named = text.match(/(?<![\w./-])(?:\/[\w.+@-]+){2,}/g) ?? [];
    const settings = readdirSync(this.#settings).map((name) => `/etc/${name}`);
    const seen = [...this.#shown, ...settings, '/proc', '/dev'];
    return [...new Set(named)].filter(
      (path) => !seen.some((each) => isWithin(each, path)) && existsSync(path),
    );
  }

  #whyNot(): string | undefined {
    const [program, ...args] = this.around({ cwd: this.#settings, tmp: this.#settings }).command;
    const { status, stderr, error } = spawnSync(
      program!,
      [...args, ...(this.#separate ?? []), '/bin/sh', '-c', ':'],
      {
        env: { PATH: process.env.PATH },
        encoding: 'utf8',
      },
    );
    if (status === 0) return undefined;
    return error?.message ?? stderr.trim().split('\n', 1)[0]!.replace(/\.$/, '');
  }

  /** The flags that show what is shown, read-only, and cover what is hidden in it. */
  #mounts(): string[] {
    const links = SYSTEM_FOLDERS.filter((path) =>
      lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink(),
    );
    const hidden = this.#hidden.filter((path) => existsSync(path));
    const mounted = [...links];
    const flags = links.flatMap((path) => ['--symlink', readlinkSync(path), path]);
    const covers: string[] = [];
    for (const path of this.#shown) {
      const isCovered = covers.some((cover) => isWithin(cover, path));
      if (!isCovered && mounted.some((each) => isWithin(each, path))) continue;
      const real = realPath(path);
      if (hidden.includes(real)) continue;
      mounted.push(path);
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

/** A run as it would have been without the sandbox. `expected` is the exit code that it should have. */
export function unwrap(run: Executed, expected: number): Executed {
  const signal = SIGNALS.find((name) => constants.signals[name] + 128 === run.exitCode);
  return signal && run.exitCode !== expected ? { ...run, signal, exitCode: null } : run;
}

function copySettings(target: string): void {
  const isPublic = (path: string): boolean => (lstatSync(path).mode & 0o004) !== 0;
  for (const name of readdirSync('/etc').filter((each) => SETTINGS.test(each))) {
    cpSync(join('/etc', name), join(target, name), { recursive: true, filter: isPublic });
  }
}
