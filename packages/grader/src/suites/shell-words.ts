// Words as a shell reads and writes them. Nothing is ever expanded.
import { TranscriptError } from '@tilegames/conformance';
import { printable } from '@tilegames/console/text';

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

/** A line that means these words. A `visible` one spells out control characters, as bash reads them. */
export function formatCommand(
  words: readonly string[],
  style: 'plain' | 'visible' = 'visible',
): string {
  const format = (word: string): string => {
    if (/^[\w./:,+=@%-]+$/.test(word)) return word;
    if (style === 'plain' || printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
    return `$'${printable(word.replace(/['\\]/g, '\\$&'))}'`;
  };
  return words.map(format).join(' ');
}
