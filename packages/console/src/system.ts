// All that this package does differently from one operating system to another.
const IS_WINDOWS = process.platform === 'win32';

/**
 * The stream through which a descriptor has to be written, if it is a console of Windows. That reads
 * plain writes in an old code page. Node's own stream converts them, and waits until they are done.
 */
export function consoleStream(fd: number): NodeJS.WriteStream | undefined {
  if (!IS_WINDOWS || !process.getBuiltinModule('node:tty').isatty(fd)) return undefined;
  if (fd === 1) return process.stdout;
  return fd === 2 ? process.stderr : undefined;
}

/** Whether an error may only mean that a virus scanner, or another game, has the file open just now. */
export function mayBeInUse(code: string | undefined): boolean {
  return IS_WINDOWS && (code === 'EPERM' || code === 'EBUSY');
}
