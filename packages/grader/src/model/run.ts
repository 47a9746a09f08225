// What is known of one start of a program.
import type { Exchange } from '@tilegames/transcript';

/** What is known of a command from its process alone. */
export interface Executed {
  readonly stdout: string;
  readonly stderr: string;
  /** Whether the program ended by itself, by a signal too, or which limit it was stopped at. */
  readonly end: 'exit' | 'timeout' | 'output-limit' | 'cap';
  /** The cap that it reached, if that is how it ended. */
  readonly cap?: Cap;
  /** What it did for too long, if it timed out. */
  readonly tooLong?: 'work' | 'pause';
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  /** How long it took. Of a time-out, this is the limit, which does not depend on the load. */
  readonly seconds: number;
  /** About how much processor time it used. */
  readonly cpuSeconds?: number;
  /** What it printed before each line that it read, and after the last, if that was observed. */
  readonly turns?: readonly Exchange[] | undefined;
  /** What it printed on standard error in each of those turns. */
  readonly turnErrors?: readonly string[] | undefined;
  /** How much of its input it took. That is known only where its turns are. */
  readonly read: 'nothing' | 'some' | 'all' | 'unknown';
  /** Whether it was seen to wait for more input than there was. */
  readonly askedForMore?: boolean;
}

/** What a program did in one case. */
export interface RunResult extends Executed {
  /** Those of the case's files that it left behind, by name. */
  readonly files: ReadonlyMap<string, string>;
  /** Set if output may have been lost in a buffer: where `stdout` stops is not where the run did. */
  readonly incomplete?: boolean | undefined;
}

/** The most that a run may take of the machine. Memory and disk are in megabytes. */
export type Caps = Readonly<Record<'memory' | 'disk' | 'processes', number>>;

export interface Cap {
  readonly on: keyof Caps;
  readonly limit: number;
}

export type Ending = Pick<Executed, 'end' | 'cap' | 'tooLong' | 'exitCode' | 'signal'>;

export const MEGABYTE = 2 ** 20;
export const DEFAULT_CAPS: Caps = { memory: 2048, disk: 256, processes: 256 };

/** How a run that is stopped at one of its caps ends. */
export function atCap(on: keyof Caps, caps: Caps): Ending {
  return { end: 'cap', cap: { on, limit: caps[on] }, exitCode: null, signal: null };
}

/** The program was not there, or could not be executed. */
export class CannotStart extends Error {}
