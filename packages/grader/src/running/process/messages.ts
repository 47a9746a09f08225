// What the grader and a spawner say to each other.
import type { Caps, Executed } from '../../model/run.ts';
import type { Timeouts } from '../limits/time-limit.ts';

/** One command to run. */
export interface RunSpec {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly user?: { readonly uid: number; readonly gid: number } | undefined;
  readonly sandbox?: SandboxSpec | undefined;
  readonly input: string;
  /** Whether the input is given a line at a time, as the program waits for it. Linux only. */
  readonly byLine?: boolean | undefined;
  /** The run's own folder, and the bytes that it is given there. */
  readonly folder: string;
  readonly startBytes: number;
  readonly caps: Caps;
  /** The bytes that it may print on standard output. It may print 16 times that on the other. */
  readonly maxOutput: number;
  readonly timeouts: Timeouts;
  /** The start of what it should print, and the size of each file that it should write, by path. */
  readonly expected?: { readonly stdout: string; readonly files: Readonly<Record<string, number>> };
}

export interface SandboxSpec {
  /** bubblewrap and its flags. */
  readonly command: readonly string[];
  /** The words that cut a run off from the earlier ones. Without any, a sandbox serves one run. */
  readonly separate: readonly string[] | undefined;
}

/** `close` names the folder of a workspace that will have no more runs. */
export type Request = { readonly id: number; readonly spec: RunSpec } | { readonly close: string };

/** What is said of a run: whenever it falls asleep or wakes, and then one of the others. */
export type News =
  | { readonly asleepWith: number | undefined }
  | { readonly run: Executed }
  | { readonly cannotStart: string; readonly code: string | undefined }
  | { readonly trouble: string };

/** A command that has been started. */
export interface Started {
  readonly exit: Promise<Pick<Executed, 'exitCode' | 'signal'>>;
  /** Its processes, as far as the list of them is up to date. */
  readonly processes: () => Iterable<number>;
  /** Ends whatever is left of it. */
  readonly kill: () => void;
}
