// Words as a shell reads them. Nothing is ever expanded.
import { TranscriptError } from '@tilegames/transcript';

const PIECE = /(\s+)|'([^']*)'|"([^"]*)"|\\(["'\s])|([^\s'"\\]+|\\)|(["'])/g;

/** Splits at whitespace. Quotes, or a backslash before a space or a quote, keep a word whole. */
export function splitWords(text: string, file: string): string[] {
  const words: string[] = [];
  let open = false;
  for (const { 1: space, 2: single, 3: double, 4: escaped, 5: plain, index } of text.matchAll(
    PIECE,
  )) {
    const piece = single ?? double ?? escaped ?? plain;
    if (piece !== undefined) {
      words.push((open ? words.pop()! : '') + piece);
    } else if (space === undefined) {
      throw new TranscriptError(
        file,
        text.slice(0, index).split('\n').length,
        'a quote is never closed',
      );
    }
    open = piece !== undefined;
  }
  return words;
}
