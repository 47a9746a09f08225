/**
 * The encoding of text that starts with these bytes. Windows saves UTF-16 more often than one
 * would think: PowerShell's `>` does. Without a byte-order mark, a zero byte gives it away.
 */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** A text file's content, whatever saved it: without a byte-order mark, and with LF line ends. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}
