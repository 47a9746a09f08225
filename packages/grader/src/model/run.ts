import type { Exchange } from '@tilegames/transcript';

/** What a program did in one case. */
export interface RunResult {
  readonly stdout: string;
  /** What it printed before each line that it read, and after the last, if that was observed. */
  readonly turns?: readonly Exchange[] | undefined;
  /** Those of the case's files that it left behind, by name. */
  readonly files: ReadonlyMap<string, string>;
  /** Whether the program ended by itself, by a signal too, or which limit it was stopped at. */
  readonly end: 'exit' | 'timeout' | 'output-limit' | 'cap';
  /** The cap that it reached, if that is how it ended. */
  readonly cap?: Cap;
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stderr: string;
  readonly seconds: number;
  /** The part of those seconds that it spent in sleep from which it woke. */
  readonly slept?: number;
  /** How much of its input the program took. */
  readonly read: 'nothing' | 'some' | 'all' | 'unknown';
  /** Set if output may have been lost in a buffer: where `stdout` stops is not where the run did. */
  readonly incomplete?: boolean;
}

/** The most that a run may take of the machine. Memory and disk are in megabytes. */
export type Caps = Readonly<Record<'memory' | 'disk' | 'processes', number>>;

export interface Cap {
  readonly on: keyof Caps;
  readonly limit: number;
}

export const MEGABYTE = 2 ** 20;
export const DEFAULT_CAPS: Caps = { memory: 2048, disk: 256, processes: 256 };

/** What is known of a command from its process alone. */
export type Executed = Omit<RunResult, 'files' | 'read'>;

/** How a run that is stopped at one of its caps ends. */
export function atCap(
  on: keyof Caps,
  caps: Caps,
): Pick<RunResult, 'end' | 'cap' | 'exitCode' | 'signal'> {
  return { end: 'cap', cap: { on, limit: caps[on] }, exitCode: null, signal: null };
}

/** The program was not there, or could not be executed. */
export class CannotStart extends Error {}
