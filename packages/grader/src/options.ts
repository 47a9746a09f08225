// The flags of `tilegames grade`. Every command loads this file, so it imports nothing heavy.
import type { Spacing } from './judging/match.ts';
import type { Format } from './reports/formats.ts';

export { MATCHES } from './judging/match.ts';
export { FORMATS } from './reports/formats.ts';

export const DEFAULT_TIMEOUT = 5;

export interface Options {
  readonly suites: readonly string[];
  /** The program and its own arguments, which come before those of a case. */
  readonly command: readonly string[];
  readonly match: Spacing;
  readonly tolerance?: number;
  readonly ignoreCase?: boolean;
  readonly case?: readonly string[];
  readonly generate?: number;
  readonly seed: number;
  /** Seconds for each case, besides the pauses that its assignment allows. */
  readonly timeout: number;
  readonly jobs: number;
  /** The megabytes of memory that a run may use. */
  readonly memory?: number;
  readonly sandbox?: boolean;
  /** The account that the build and the program run under. */
  readonly user?: string;
  /** Without it, the extension of each `out` gives its format. */
  readonly format?: Format;
  /** The files to write the report to, where `-` is standard output. Without any, it goes there. */
  readonly out?: readonly string[];
  /** The folder or zip of a class. Without it, the current folder is the one submission. */
  readonly class?: string;
  /** The names or ids of the students to grade. Without it, all are. */
  readonly only?: readonly string[];
  readonly build?: string;
  readonly rubric?: string;
  /** The folder for each student's page. */
  readonly feedback?: string;
  readonly gradebook?: string;
}
