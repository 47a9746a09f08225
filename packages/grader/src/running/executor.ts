// Carries out every command of one grading: in which folder, how confined, and how many at a time.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { listSome } from '@tilegames/console/text';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Contents } from '../host/copy.ts';
import { isWithin, realPath, remove } from '../host/files.ts';
import { host } from '../host/index.ts';
import type { RunOptions } from '../model/options.ts';
import { atCap, DEFAULT_CAPS, MEGABYTE, type Caps, type Executed } from '../model/run.ts';
import { withoutFolder } from './ending.ts';
import { JobSlots, type Slot } from './limits/job-slots.ts';
import type { RunSpec } from './process/messages.ts';
import { Spawner } from './process/spawner.ts';
import { INSIDE, NoSandbox, Sandbox, unwrap } from './sandbox/bubblewrap.ts';
import { environmentOf } from './sandbox/environment.ts';
import { toolchainsFor } from './sandbox/toolchains.ts';
import { findUser, type User } from './sandbox/user.ts';
import { TemporaryFolder } from './workspace/temporary-folder.ts';
import { Workspace } from './workspace/workspace.ts';

/** Each is a Node process, and this many start more programs than one grader can judge. */
const MAX_SPAWNERS = 4;
/** With less free than this, it is the disk that is too small, whatever filled it. */
const LEAST_FREE_MEGABYTES = 16;

/** Whose programs these are, and what they need and must not see. */
export interface Audience {
  readonly isClass: boolean;
  /** The build and the program, as lists of words. */
  readonly commands: readonly (readonly string[])[];
  /** What no copy holds: the answers, the solution and their like. */
  readonly secrets: readonly string[];
  /** What a confined program may not see besides: the suites, the class and the reports. */
  readonly privatePaths: readonly string[];
}

export interface Job extends Pick<RunSpec, 'command' | 'maxOutput' | 'timeouts'> {
  readonly env?: NodeJS.ProcessEnv | undefined;
  readonly input?: string;
  readonly byLine?: boolean | undefined;
  readonly expected?: RunSpec['expected'];
  /** The exit code that it should end with. */
  readonly exitCode?: number;
  /** Those that differ from a run's. */
  readonly caps?: Partial<Caps>;
  /** For a command of the instructor's own: it runs unconfined, in this folder itself. */
  readonly trustedIn?: string;
}

export class Executor {
  readonly temporary = new TemporaryFolder();
  readonly slots: JobSlots;
  readonly caps: Caps;
  /** Whether the programs are other people's, or are treated so. */
  readonly isGuarded: boolean;
  readonly #secrets: ReadonlySet<string>;
  readonly #leftOut: ReadonlySet<string>;
  readonly #hidden: readonly string[];
  readonly #env: NodeJS.ProcessEnv;
  readonly #user: User | undefined;
  readonly #sandbox: Sandbox | undefined;
  readonly #spawners: readonly Spawner[];
  /** A workspace stays with the spawner that has its sandbox. */
  readonly #sandboxes = new Map<Workspace, { spawner: Spawner; spec: RunSpec['sandbox'] }>();
  /** The most that a command may write, so that all jobs together cannot fill the disk. */
  readonly #diskShare: number;

  /** Throws, before anything runs, if the programs should be confined and cannot be. */
  constructor(
    options: Omit<RunOptions, 'timeout'>,
    { isClass, commands, secrets, privatePaths }: Audience,
  ) {
    const { jobs, user, allow = [], memory = DEFAULT_CAPS.memory } = options;
    const isConfined = options.sandbox ?? (isClass && user === undefined);
    this.isGuarded = isClass || isConfined || user !== undefined;
    this.#env = environmentOf(this.isGuarded ? 'few' : 'all', options.env ?? []);
    const always = [this.temporary.path, ...secrets];
    this.#hidden = [...always, ...privatePaths.map(realPath)];
    this.#secrets = new Set(always);
    const holdsProgram = (path: string): boolean =>
      commands.flat().some((word) => realPath(word).startsWith(path + sep));
    this.#leftOut = new Set(
      this.isGuarded ? privatePaths.map(realPath).filter((path) => !holdsProgram(path)) : [],
    );
    this.#user = user === undefined ? undefined : findUser(user);
    if (this.#user) this.temporary.letOthersThrough();

    const missing = allow.find((path) => !existsSync(path));
    if (missing !== undefined) throw new Stop(2, `--allow names ${missing}, which is not there`);
    if (isConfined) {
      const shown = [...toolchainsFor(commands, this.#env), ...allow];
      const home = allow.map(realPath).includes(realPath(homedir())) ? [] : [realPath(homedir())];
      this.#sandbox = this.#openSandbox(shown, [...this.#hidden, ...home], options.sandbox);
    }
    if (options.memory !== undefined && !host.hasProc) {
      warn(`--memory caps nothing on ${host.name}, which does not tell what a run uses`);
    }

    this.slots = new JobSlots(jobs);
    this.caps = { ...DEFAULT_CAPS, memory };
    this.#diskShare = Math.max(1, Math.floor(this.temporary.checkRoom() / (2 * jobs)));
    const maxFileBytes = Math.min(DEFAULT_CAPS.disk, this.#diskShare) * MEGABYTE;
    // A spawner stands still while it starts a program, so a class keeps several busy.
    this.#spawners = Array.from(
      { length: isClass ? Math.min(jobs, MAX_SPAWNERS) : 1 },
      () => new Spawner(this.temporary.makeFolder(), maxFileBytes),
    );
  }

  readonly isSecret = (path: string): boolean => this.#secrets.has(path);

  /** Whether a real path has no place in a copy of the folder that is graded. */
  readonly leavesOut = (path: string): boolean => this.isSecret(path) || this.#leftOut.has(path);

  /** If a program's complaint names paths that the sandbox hides, and that are no secret, says so. */
  adviseOnHidden(text: string): string[] {
    const isPrivate = (path: string): boolean =>
      this.#hidden.some((each) => isWithin(each, realPath(path)));
    const paths = this.#sandbox?.unseenIn(text).filter((path) => !isPrivate(path)) ?? [];
    const advice = 'If programs need that, show it with --allow PATH.';
    return paths.length > 0 ? [`The sandbox hid ${listSome(paths)}. ${advice}`] : [];
  }

  open(contents: Contents): Workspace {
    const folder = this.temporary.makeFolder('runs');
    return new Workspace(folder, contents, this.#user, this.#sandbox?.mountPoints);
  }

  close(workspace: Workspace): void {
    this.#sandboxes.get(workspace)?.spawner.close(workspace.folder);
    this.#sandboxes.delete(workspace);
    remove(workspace.folder);
  }

  /** Waits for a job slot, unless it is given one. */
  async execute(job: Job, workspace: Workspace, given?: Slot): Promise<Executed> {
    const { exitCode = 0, trustedIn, input = '', ...rest } = job;
    const slot = given ?? (await this.slots.take());
    try {
      const { spawner, spec: sandbox } = this.#placeOf(workspace, trustedIn === undefined);
      const { cwd, tmp } = sandbox
        ? INSIDE
        : { cwd: trustedIn ?? workspace.cwd, tmp: workspace.tmp };
      const caps = { ...this.caps, ...job.caps };
      caps.disk = Math.min(caps.disk, this.#diskShare);
      const isGuarded = this.isGuarded && trustedIn === undefined;
      const folders = [...host.temporaryVariables, ...(isGuarded ? host.homeVariables : [])];
      const env = host.environment(
        trustedIn === undefined ? {} : process.env,
        this.#env,
        { PWD: cwd, ...Object.fromEntries(folders.map((name) => [name, tmp])) },
        job.env ?? {},
      );
      const { folder, startBytes } = workspace;
      const user = trustedIn === undefined ? this.#user : undefined;
      const spec = { ...rest, input, cwd, env, caps, user, sandbox, folder, startBytes };
      const ended = await spawner.execute(spec, slot.setAsleep);
      const run = sandbox ? unwrap(ended, exitCode) : ended;
      return {
        ...run,
        ...this.#diskEnding(run, workspace, caps),
        stderr: withoutFolder(run.stderr, cwd),
      };
    } finally {
      if (!given) slot.release();
    }
  }

  #placeOf(workspace: Workspace, confine: boolean): { spawner: Spawner; spec: RunSpec['sandbox'] } {
    const place = this.#sandboxes.get(workspace) ?? {
      spawner: this.#spawners.reduce((idlest, each) => (each.load < idlest.load ? each : idlest)),
      spec: confine ? this.#sandbox?.around(workspace) : undefined,
    };
    if (place.spec) this.#sandboxes.set(workspace, place);
    return place;
  }

  /** The system stops a single file at the cap, with a signal or with an error. */
  #diskEnding(run: Executed, workspace: Workspace, caps: Caps): Partial<Executed> {
    const isFull =
      run.signal === 'SIGXFSZ' ||
      run.cap?.on === 'disk' ||
      workspace.grown() >= caps.disk * MEGABYTE;
    this.temporary.checkRoom(isFull ? LEAST_FREE_MEGABYTES : 1);
    return isFull ? atCap('disk', caps) : {};
  }

  #openSandbox(shown: string[], hidden: string[], wasAskedFor = false): Sandbox {
    try {
      return new Sandbox(this.temporary.makeFolder(), { shown, hidden });
    } catch (error) {
      if (!(error instanceof NoSandbox)) throw error;
      const what = wasAskedFor ? '--sandbox' : 'a class is graded in a sandbox, which';
      const otherwise = 'Or add --no-sandbox, and the programs can do whatever you can.';
      warn(`${what} ${error.message}. Nothing was run.`);
      process.stderr.write(`${host.sandboxAdvice}\n${wasAskedFor ? '' : `${otherwise}\n`}`);
      throw new Stop(2);
    }
  }
}
