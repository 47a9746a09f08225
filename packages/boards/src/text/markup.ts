// Takes off whatever was put around a board to show it somewhere, and leaves a row on each line.
// Every kind of table comes out with `|` between its cells.
import stripAnsi from 'strip-ansi';
import { fold, ROW_END } from './lines.ts';

const INVISIBLE = /[\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|\ufe0e|\ufe0f/g;
const FENCE =
  /^[ \t]*(```|~~~)[\w+-]*[ \t]*$|```|\[\/?(code|pre|quote|spoiler)(=[^\]\n]{0,80})?\]/gim;
const TAG = /<\/?[a-z][a-z\d]*( [^<>]{0,500})?\/?>|\[\/?(table|tr|td|th)\]/gi;
const ENTITIES: Readonly<Record<string, string>> = { nbsp: ' ', quot: '"', gt: '>', amp: '&' };
const LATEX_SIGNS: Readonly<Record<string, string>> = {
  blacksquare: '■',
  square: '□',
  Box: '□',
  cdot: '.',
  ast: '*',
  star: '*',
  times: 'x',
  quad: '',
};

/** The text without its markup. It may hold `ROW_END`, and is for `linesOf`. */
export function unwrap(text: string): string {
  return withoutLatex(withoutTags(withoutQuoting(plainCharacters(text)).replace(FENCE, '')))
    .replace(/\\([#*_!.-])/g, '$1')
    .replace(/(\\r)?\\n(?![a-z]{2})/g, ROW_END)
    .replace(/^[ \t]*row ?(?=\d+:?\s)/gim, '')
    .replace(/[│┃║┆┊╎¦]/g, '|');
}

/** Word processors and keyboards have their own spaces, quotes, dashes and digits. */
function plainCharacters(text: string): string {
  return stripAnsi(text)
    .replace(/\r\n?/g, '\n')
    .replace(INVISIBLE, '')
    .replace(/[\uff01-\uff5e…]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[^\S\n\t ]/g, ' ')
    .replace(/[“”„‘’]/g, '"')
    .replace(/[−–—]/g, '-');
}

/** A reply quotes with `>`. The plain games prompt with it, but never twice before rows of signs. */
function withoutQuoting(text: string): string {
  const isQuoted = !/^[^>\n]/m.test(text) || !/^> (Mines left|Moves):|Time: \d/m.test(text);
  return isQuoted ? text.replace(/^( {0,3}>){1,9} ?/gm, '') : text;
}

/** HTML, and the tables of forums. */
function withoutTags(text: string): string {
  if (!/<\/|<br|\[\/t|&#?\w+;/i.test(text)) return text;
  const tabular = /[<[]tr[ >\]]/i.test(text);
  return (tabular ? text.replace(/(?<=[>\]])\s+(?=[<[])/g, fold) : text)
    .replace(TAG, (tag) => {
      if (/^.t[dh]\b/i.test(tag)) return '|';
      if (/^.\/tr\b/i.test(tag)) return `|${ROW_END}`;
      return /^.\/?(br|p|div|tr|table|caption|h\d)\b/i.test(tag) ? ROW_END : '';
    })
    .replace(/&(?:#(\d{2,4})|(\w+));/g, (entity, code?: string, name?: string) =>
      code ? String.fromCharCode(Math.max(32, Number(code))) : (ENTITIES[name!] ?? entity),
    );
}

function withoutLatex(text: string): string {
  if (!/\\begin\{|\\\\\s/.test(text) || !/&|\\begin/.test(text)) return text;
  const bare = text
    .replace(/\\begin\{(array|tabular)\}(\[\w\])?\{([^{}]|\{[^{}]{0,20}\}){0,2000}\}/g, ROW_END)
    .replace(/\\(begin|end)\{[\w*]+\}(\[[\w!]+\])?/g, ROW_END)
    .replace(/\\\\(\[\w+\])?/g, ROW_END)
    .replace(/\\(hline|(top|mid|bottom)rule|centering|(left|right).|[[\]()])|\$|~/g, '')
    .replace(/\\(phantom|cellcolor|cline)\{[^{}]{0,40}\}/g, '')
    .replace(/\\(?:text|math)[a-z]*\{([^{}]{0,40})\}/g, '$1')
    .replace(/\\([a-z]+)/gi, (command, name: string) => LATEX_SIGNS[name] ?? command);
  return bare.replace(/[^\n\r]+/g, (row) =>
    row.includes('&') ? `|${row.replaceAll('&', '|')}|` : row,
  );
}
