/** What a program did in one case. */
export interface Run {
  readonly stdout: string;
  /** Those of the case's files that it left behind, by name. */
  readonly files: ReadonlyMap<string, string>;
  /** Whether the program ended by itself, by a signal too, or which limit it was stopped at. */
  readonly end: 'exit' | 'timeout' | 'output-limit';
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stderr: string;
  readonly seconds: number;
  readonly incomplete?: boolean;
  /** How much of its input the program took. */
  readonly read: 'nothing' | 'some' | 'all';
}

/** What is known of a command from its process alone. */
export type Executed = Omit<Run, 'files' | 'read'>;

/** The program was not there, or could not be executed. */
export class CannotStart extends Error {}
