import type { ChildProcess, SpawnOptions } from 'node:child_process';

/** All that the grader does differently from one operating system to another. */
export interface Host {
  readonly name: 'Linux' | 'macOS' | 'Windows';
  /** Whether /proc shows what processes are doing. */
  readonly hasProc: boolean;
  readonly hasBubblewrap: boolean;
  /** Whether `stdbuf`, if it is installed, has a hold on the system's own programs. */
  readonly hasStdbuf: boolean;
  /** Whether C turns each `\n` that a program prints into `\r\n`. */
  readonly addsCarriageReturns: boolean;
  /** Whether a script can be started, by the interpreter in its `#!` line. */
  readonly startsScripts: boolean;
  /** Whether a process that we start lives on when we end. */
  readonly childrenOutlive: boolean;
  /** Whether `A` and `a` are usually one file. */
  readonly foldsCase: boolean;

  /** The shell that people type commands into. */
  readonly shell: 'sh' | 'powershell';
  /** The names that Python goes by, the most usual first. */
  readonly pythons: readonly [string, ...string[]];
  /** The variables that name the temporary folder, the one that Node reads first. */
  readonly temporaryVariables: readonly [string, ...string[]];
  /** The variables that name the user's home. */
  readonly homeVariables: readonly string[];
  /** How to get a sandbox on this system. */
  readonly sandboxAdvice: string;
  /** The ways in which a user ends the grader. */
  readonly interruptions: readonly NodeJS.Signals[];

  /** A path as `node:fs` has to be given it. It may hold stray bytes, as `fromBytes` keeps them. */
  path(path: string): string | Buffer;
  /** The nearest to this name that a file may have. */
  allowedName(name: string): string;
  /** Makes `path` lead to `target`, which may be relative to it. */
  link(target: string, path: string): void;

  /** Whether a command's word is a path, rather than a name to look for. */
  isPath(word: string): boolean;
  /** The files that the name of a program may stand for, in the order in which they are tried. */
  programFiles(name: string): string[];
  /** Variables, of which each layer overrides those before it. */
  environment(...layers: NodeJS.ProcessEnv[]): NodeJS.ProcessEnv;
  /** The command that runs a line of the system's own shell. */
  shellCommand(line: string): string[];
  /**
   * The command, such that neither it nor what it starts can dump core or write a larger file, and
   * such that their memory is laid out the same each time, as far as the system allows.
   */
  withLimits(command: readonly string[], bytes: number): readonly string[];
  /** Starts a command out of reach of Ctrl-C, with no window, and such that `killTree` can end it. */
  spawn(command: readonly string[], options: SpawnOptions): ChildProcess;
  /** Kills a process that `spawn` started, and what that has started in turn. */
  killTree(leader: ChildProcess): void;
}
