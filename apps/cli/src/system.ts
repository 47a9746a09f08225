// All that the command line does differently from one operating system to another.
const IS_WINDOWS = process.platform === 'win32';

/** Whether there are /dev/null and /dev/tty. */
export const HAS_DEVICE_FILES = !IS_WINDOWS;
/** Whether Ctrl-Z stops a program until `fg`. */
export const HAS_JOB_CONTROL = !IS_WINDOWS;
export const END_OF_INPUT_KEYS = IS_WINDOWS ? 'Ctrl-Z and Enter' : 'Ctrl-D';

/** Whether clicks can reach us. On Windows, Node passes them on only since 22.17 and 24.2. */
export function hasMouse(): boolean {
  if (!IS_WINDOWS) return true;
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

// eslint-disable-next-line no-control-regex
const SEQUENCE_OR_LETTER = /\x1b\[[\d;?]*[a-zA-Z]|[^]/gu;

/**
 * Text with escape sequences, as the writes that it has to be sent in. Windows takes it whole. Wine
 * passes sequences on, but counts them as letters, and breaks the line once it has counted enough.
 * So there, each short piece ends with a carriage return, around which the cursor is kept.
 */
export function writesOf(text: string): string[] {
  if (!IS_WINDOWS || !process.env.WINECONFIGDIR) return [text];
  const room = process.stdout.columns - 8;
  const pieces = [''];
  for (const [token] of text.matchAll(SEQUENCE_OR_LETTER)) {
    if (pieces.at(-1)!.length + token.length > room) pieces.push(token);
    else pieces.push(pieces.pop()! + token);
  }
  return pieces.flatMap((piece) => [`${piece}\x1b7`, '\r\x1b8']);
}
