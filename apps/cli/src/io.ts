/** All that a dialogue knows of the world, so that it runs as well in memory as in a process. */
export interface Io {
  /** Prints to standard output. The bytes may be reused once it returns. */
  write(data: string | Uint8Array): void;
  /** Prints a line to standard error. */
  warn(message: string): void;
  /** Waits for some more input, cut anywhere. Gives `undefined` at its end. */
  read(): string | undefined;
}
