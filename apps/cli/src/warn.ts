import { printable } from './printable.ts';

/** Prints one line from `tilegames` to standard error. */
export function warn(message: string): void {
  process.stderr.write(`tilegames: ${printable(message)}\n`);
}
