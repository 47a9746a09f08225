// How a program tells its user that something went wrong.
import { printable } from './text.ts';

/** Ends a program early. The message, if there is one, belongs on standard error. */
export class Stop extends Error {
  readonly exitCode: number;

  constructor(exitCode: number, message = '') {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Prints one line from `tilegames` to standard error. */
export function warn(message: string): void {
  process.stderr.write(`tilegames: ${printable(message)}\n`);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The system's own words for a failure, such as "permission denied". */
export function systemReason(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /\bE[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
