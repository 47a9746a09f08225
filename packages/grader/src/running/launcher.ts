// Starts one submission's build and runs. It decides what they get a copy of, what else they can see,
// and which account they run under.
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { Stop, warn } from '@tilegames/console/trouble';
import type { Case } from '../model/assignment.ts';
import { host } from '../host/index.ts';
import type { Options } from '../model/options.ts';
import { isCaseFile } from '../suites/find.ts';
import { isClutter } from '../suites/listing.ts';
import type { TimeLimit } from './clock.ts';
import { describeShared, survey, type Contents } from './copy.ts';
import { withoutFolder } from './ending.ts';
import type { Order } from './execute.ts';
import { isWithin, realPath } from '../host/files.ts';
import type { Leftovers } from './leftovers.ts';
import { findPrivate, isMixedIn, type Private } from './private.ts';
import type { RunResult } from '../model/run.ts';
import { INSIDE, Sandbox } from './sandbox.ts';
import { toolchainsFor } from './toolchains.ts';
import { findUser, type User } from './user.ts';
import { Workspace } from './workspace.ts';

/** All of the user's variables that a confined program gets, besides its folders. */
const HARMLESS =
  /^(PATH|LANG|LC_\w+|TZ|TERM|JAVA_HOME|PYENV_VERSION|RUSTUP_\w+|[A-Z]+SAN_OPTIONS|TILEGAMES_RAND)$/;

export interface Job extends Pick<Order, 'command' | 'env' | 'input' | 'caps' | 'maxOutput'> {
  /** The exit code that it should end with. */
  readonly exitCode: number;
}

export type Execute = (
  job: Job,
  where: Workspace,
  limit: TimeLimit,
) => Promise<Omit<RunResult, 'files'>>;

/** What is the same for every submission, and too slow to find out for each. */
interface Terms {
  readonly private: Private;
  readonly sandbox: Sandbox | undefined;
  readonly user: User | undefined;
  readonly env: NodeJS.ProcessEnv;
}

const TERMS = new WeakMap<Leftovers, Terms>();

export class Launcher {
  readonly options: Options;
  /** What was done to the submission, a sentence each. */
  readonly notes: string[] = [];
  readonly #leftovers: Leftovers;
  readonly #terms: Terms;
  /** The paths that the copies have links to. */
  readonly #shared: string[] = [];

  constructor(options: Options, cases: readonly Case[], leftovers: Leftovers) {
    this.options = options;
    this.#leftovers = leftovers;
    this.#terms = TERMS.get(leftovers) ?? termsOf(options, cases, leftovers);
    TERMS.set(leftovers, this.#terms);
  }

  /** What there is to copy of a folder. Throws if that cannot be read. */
  survey(folder: string, maxFiles: number, leaveOut: readonly string[] = []): Contents {
    const { sandbox, user, private: secrets } = this.#terms;
    const { root } = this.#leftovers;
    const source = realPath(folder);
    const isConfined = (sandbox ?? user) !== undefined;
    if (sandbox && source === realPath(homedir())) {
      throw new Stop(2, '--sandbox would copy all of your home; grade in a folder below it');
    }
    const mixed = secrets.suites.filter((suite) => isMixedIn(suite, source, this.options.command));
    const without = (paths: readonly string[], caseFiles: boolean): Contents => {
      const out = new Set([root, ...leaveOut.map((name) => join(source, name))]);
      for (const path of paths) if (!mixed.includes(path)) out.add(path);
      return survey(source, {
        maxFiles,
        leaveOut: (path) => out.has(path) || (caseFiles && isCaseFile(path)),
        followLinks: !isConfined && this.options.class === undefined && !isWithin(root, source),
      });
    };

    const whole = isConfined ? undefined : without([], false);
    const fits = whole?.uncopied.size === 0 && whole.entries.length <= maxFiles;
    if (whole && (fits || secrets.suites.length === 0)) return whole;
    // What is shared can be written to, so the suite had better not be there at all.
    const contents = without(isConfined ? secrets.all : secrets.suites, mixed.length > 0);
    if (!sandbox || mixed.length === 0) return contents;
    const unsafe = [...contents.uncopied.keys()].find((name) => !isClutter(basename(name)));
    if (unsafe === undefined) return contents;
    throw new Stop(
      2,
      `--sandbox can neither copy ${unsafe} (${contents.uncopied.get(unsafe)!}) nor share it, ` +
        'as it may hold cases; give the suite a folder of its own',
    );
  }

  /** Agrees to share what cannot be copied, and says so. */
  share(contents: Contents): void {
    for (const name of contents.uncopied.keys()) this.#shared.push(join(contents.source, name));
    this.notes.push(...describeShared(contents));
  }

  open(contents: Contents): Workspace {
    return new Workspace(this.#leftovers.makeFolder(), contents, this.#terms.user);
  }

  /** Gives the way to execute commands that use the tools which `words` name in `home`. */
  prepare(words: readonly string[], home: string): Execute {
    const { sandbox, user, env: inherited } = this.#terms;
    const confine = sandbox?.prepare([...toolchainsFor(words, home), ...this.#shared]);
    return async ({ exitCode, ...job }, workspace, limit) => {
      const { folder, given } = workspace;
      const { cwd, tmp } = confine ? INSIDE : workspace;
      const emptyHome = (sandbox ?? user) ? { HOME: tmp } : {};
      const temporary = Object.fromEntries(host.temporaryVariables.map((name) => [name, tmp]));
      const order: Order = {
        ...job,
        command: confine?.(job.command, workspace) ?? job.command,
        cwd: workspace.cwd,
        env: host.environment(inherited, { PWD: cwd }, temporary, emptyHome, job.env),
        confined: confine !== undefined,
        user,
        folder,
        given,
      };
      const ended = await this.#leftovers.spawners.execute(order, limit);
      this.#leftovers.checkRoom();
      const run = sandbox && confine ? sandbox.unwrap(ended, confine, exitCode) : ended;
      return { ...run, stderr: withoutFolder(run.stderr, cwd) };
    };
  }
}

function termsOf(options: Options, cases: readonly Case[], leftovers: Leftovers): Terms {
  const secrets = findPrivate(options, cases);
  const user = options.user === undefined ? undefined : findUser(options.user);
  if (user) leftovers.letOthersThrough();
  const sandbox = options.sandbox
    ? new Sandbox(leftovers.makeFolder(), [...secrets.all, leftovers.root])
    : undefined;
  if (options.memory !== undefined && !host.hasProc) {
    warn(`--memory caps nothing on ${host.name}, which does not tell what a run uses`);
  }
  const env = (sandbox ?? user) ? minimalEnvironment() : { ...process.env };
  return { private: secrets, sandbox, user, env };
}

function minimalEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => HARMLESS.test(name));
  // rustup would look for its compilers in the new, empty home.
  return { RUSTUP_HOME: join(homedir(), '.rustup'), ...Object.fromEntries(kept) };
}
