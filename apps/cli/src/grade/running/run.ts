import type { Case } from '../case.ts';

/** What a program printed, and those of the case's files that it left behind. */
export interface Output {
  readonly stdout: string;
  readonly files: ReadonlyMap<string, string>;
}

export interface Run extends Output {
  /** Whether the program ended by itself, by a signal too, or which limit it was stopped at. */
  readonly end: 'exit' | 'timeout' | 'output-limit';
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stderr: string;
  readonly seconds: number;
  /** How much of its input the program took. */
  readonly read: 'nothing' | 'some' | 'all';
}

/** What is known of a command from its process alone. */
export type Executed = Omit<Run, 'files' | 'read'>;

export interface RunOptions {
  readonly seconds: number;
  /** Asks the program's runtime not to hold output back, so that a crash loses none. */
  readonly unbuffered?: boolean;
}

/** Runs one program on a case. It may be called again before an earlier call has ended. */
export type Runner = (testCase: Case, options: RunOptions) => Promise<Run>;

/** The program was not there, or could not be executed. */
export class CannotStart extends Error {}
