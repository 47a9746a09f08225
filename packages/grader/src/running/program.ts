// From a folder to a program that can be run: a copy of it, the supplied files, and the build.
import { homedir } from 'node:os';
import { listSome } from '@tilegames/console/text';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { isFolder, listContents, overlay, type Contents } from '../host/copy.ts';
import { realPath } from '../host/files.ts';
import { forCopy, withExtension } from '../host/lookup.ts';
import type { Case } from '../model/assignment.ts';
import type { Copies, Copy } from '../model/course.ts';
import type { ProgramOptions } from '../model/options.ts';
import type { Obstacle } from '../model/results.ts';
import { CannotStart } from '../model/run.ts';
import { build, runLine } from './build/build.ts';
import { removeCompiled } from './build/stale-files.ts';
import { CaseRunner } from './case-runner.ts';
import type { Executor } from './executor.ts';
import { whyNotFromPath, whyUnfit } from './start-errors.ts';
import type { Workspace } from './workspace/workspace.ts';

/** A student's work is far smaller, but the user's own folder may hold whole toolchains. */
const LIMITS = {
  student: { megabytes: 256, files: 50_000 },
  own: { megabytes: 2048, files: 200_000 },
};

export interface ProgramSource extends ProgramOptions {
  readonly folder: string;
  /** A student's links are never followed out of their folder. */
  readonly owner: keyof typeof LIMITS;
}

/** A folder that has been copied and built, as far as that went. */
export class Program {
  /** What was done to the folder, a sentence each. */
  readonly notes: string[] = [];
  /** Why it cannot be run, if it cannot. */
  obstacle: Obstacle | undefined;
  buildWarnings: string | undefined;
  readonly #source: ProgramSource;
  readonly #executor: Executor;
  #supplied: Contents = new Map();
  #unbuilt: Contents | undefined;
  #built: Contents | undefined;
  #buildSpace: Workspace | undefined;
  readonly #runners: CaseRunner[] = [];

  private constructor(source: ProgramSource, executor: Executor) {
    this.#source = source;
    this.#executor = executor;
  }

  /** Its copies last until the grader ends. */
  static async open(source: ProgramSource, executor: Executor): Promise<Program> {
    const program = new Program(source, executor);
    await program.#prepare();
    return program;
  }

  /** Lends a program, and removes its copies afterwards. */
  static async use<Result>(
    source: ProgramSource,
    executor: Executor,
    use: (program: Program) => Promise<Result>,
  ): Promise<Result> {
    const program = await Program.open(source, executor);
    try {
      return await use(program);
    } finally {
      for (const runner of program.#runners) runner.close();
      if (program.#buildSpace) executor.close(program.#buildSpace);
    }
  }

  /** Copies to look at the source in, and to run checks in. There are none of what could not be copied. */
  get copies(): Copies | undefined {
    const [unbuilt, built] = [this.#unbuilt, this.#built];
    if (!unbuilt || !built) return undefined;
    const supplied = [...this.#supplied].filter(([, entry]) => !isFolder(entry));
    return {
      supplied: new Set(supplied.map(([name]) => name)),
      unbuilt: (use) => this.#lend(this.#openForBuild(unbuilt).workspace, use),
      built: (use) => this.#lend(this.#executor.open(built), use),
    };
  }

  /** For a program without an obstacle. It and its runs throw `CannotStart`, with the cause. */
  runnerFor(cases: readonly Case[]): CaseRunner {
    const { folder, command, build: line, owner } = this.#source;
    const home = this.#buildSpace?.cwd ?? folder;
    const [first = '', ...rest] =
      owner === 'own' && line === undefined ? forCopy(command) : command;
    const words = [withExtension(first, home), ...rest];
    // A file that a case expects has to be the run's own work, so none is there beforehand.
    const expected = new Set(cases.flatMap(({ files }) => Object.keys(files)));
    const contents = new Map([...this.#built!].filter(([name]) => !expected.has(name)));
    const made = [...contents]
      .filter(([name, entry]) => !this.#unbuilt!.has(name) && !isFolder(entry))
      .map(([name]) => name);
    const launch = { command: words, home, built: line !== undefined, made: made.sort() };
    const unfit = whyNotFromPath(first, home, owner === 'student') ?? whyUnfit(launch);
    if (unfit) throw new CannotStart(unfit);

    this.#runners.push(new CaseRunner(launch, contents, this.#executor));
    return this.#runners.at(-1)!;
  }

  async #prepare(): Promise<void> {
    const { folder, files, build: line, owner } = this.#source;
    const executor = this.#executor;
    if (executor.isGuarded && realPath(folder) === realPath(homedir())) {
      throw new Stop(
        2,
        'the program would get a copy of all your home; grade in a folder below it',
      );
    }
    if (files !== undefined) this.#supplied = this.#listSupplied(files);
    const own = this.#list(folder, owner === 'own' && !executor.isGuarded);
    if (!own) return;
    this.#built = this.#unbuilt = overlay(own, this.#supplied);
    if (line === undefined && files === undefined) return;

    const { workspace, notes } = this.#openForBuild(this.#unbuilt);
    this.#buildSpace = workspace;
    if (line === undefined) return;
    this.notes.push(...notes);
    const built = await build(line, workspace, executor);
    this.#built = this.#list(workspace.cwd, false, 'own');
    if ('failure' in built) this.obstacle = { kind: 'build', ...built.failure };
    else this.buildWarnings = built.warnings;
  }

  #list(folder: string, followLinks: boolean, size = this.#source.owner): Contents | undefined {
    try {
      const rules = { ...LIMITS[size], followLinks, leaveOut: this.#executor.leavesOut };
      const { contents, unreadable } = listContents(folder, rules);
      if (unreadable.length > 0)
        this.notes.push(`Left out what cannot be read: ${listSome(unreadable)}.`);
      return contents;
    } catch (error) {
      this.obstacle = {
        kind: 'copy',
        summary: `The folder cannot be copied: ${systemReason(error)}.`,
      };
      return undefined;
    }
  }

  #listSupplied(folder: string): Contents {
    try {
      const rules = { ...LIMITS.own, followLinks: true, leaveOut: this.#executor.isSecret };
      const { contents, unreadable } = listContents(folder, rules);
      if (unreadable.length > 0) throw new Error(`${unreadable[0]!} cannot be read`);
      return contents;
    } catch (error) {
      throw new Stop(2, `cannot supply the files in ${folder}: ${systemReason(error)}`);
    }
  }

  #openForBuild(contents: Contents): { workspace: Workspace; notes: string[] } {
    const { command, build: line } = this.#source;
    const workspace = this.#executor.open(contents);
    const supplied = new Set(this.#supplied.keys());
    return {
      workspace,
      notes: line === undefined ? [] : removeCompiled(workspace.cwd, command, supplied),
    };
  }

  async #lend<Result>(workspace: Workspace, use: (copy: Copy) => Promise<Result>): Promise<Result> {
    try {
      const run: Copy['run'] = (line, env) => runLine(line, workspace, this.#executor, env);
      return await use({ folder: workspace.cwd, run });
    } finally {
      this.#executor.close(workspace);
    }
  }
}
