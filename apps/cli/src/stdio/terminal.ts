import { closeSync, fstatSync, openSync, statSync, type Stats } from 'node:fs';
import type * as ReadlineSync from 'readline-sync';
import { HAS_DEVICE_FILES } from '../system.ts';

// Modules are loaded where they are needed: node:tty and node:module would cost a run on pipes,
// files or /dev/null a tenth of its time.
export function isTerminal(fd: number): boolean {
  try {
    const stats = fstatSync(fd);
    if (!stats.isCharacterDevice() || isNullDevice(stats)) return false;
    return process.getBuiltinModule('node:tty').isatty(fd);
  } catch {
    return false;
  }
}

function isNullDevice({ rdev }: Stats): boolean {
  return HAS_DEVICE_FILES && rdev === statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

/** Whether readline-sync can work. It reads the controlling terminal, not standard input. */
export function canReadTerminal(): boolean {
  if (!isTerminal(0)) return false;
  try {
    if (HAS_DEVICE_FILES) closeSync(openSync('/dev/tty', 'r'));
    return true;
  } catch {
    return false;
  }
}

/** A line from the keyboard with its line end, or `undefined` once the terminal is closed. */
export function readTerminalLine(): string | undefined {
  const { createRequire } = process.getBuiltinModule('node:module');
  // The build puts the package beside the bundles.
  const { question } = createRequire(import.meta.url)('./readline-sync/') as typeof ReadlineSync;
  try {
    // A closed terminal reads as an empty line, again and again, but is a terminal no more.
    if (!isTerminal(0)) return undefined;
    // The prompt is ours to print: readline-sync's would not go to standard output.
    return `${question('', { history: false, keepWhitespace: true })}\n`;
  } catch (error) {
    if (isTerminal(0)) throw error;
    return undefined;
  }
}

/** Call before exiting. Node aborts if it cannot restore the mode of a terminal that was closed. */
export function releaseClosedTerminal(): void {
  for (const fd of [0, 1, 2])
    if (fstatSync(fd).isCharacterDevice() && !isTerminal(fd)) closeSync(fd);
}
