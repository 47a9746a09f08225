// A board as a program writes or prints it: `board = np.array([[1, 2], [3, 0]])`, `["##", "#1"]`.
import { refuse } from '../refusal.ts';
import { fold, isText, ROW_END, type TilesIn } from './lines.ts';

/** What some languages put before each list. */
const CONSTRUCTOR =
  /\b(new \w* ?(\[\d*\])+ ?(?=\{)|(List\.of|Arrays\.asList|listOf|(np\.)?array)(?=\()|vec!)/g;
const COMMENT =
  /(?=\/\/|# )((?<=\S {1,80})\/\/ ?|(?<=[\]}],? {1,40})# )\p{L}{2}[^[\]{}|\n]{0,200}$/gmu;
/** Such as `board =` or `"tiles":`, before a value. */
const NAME = /(?<=[\p{L}\]] ?=|\p{L}":) ?(?=[[{("'])/gu;
/** The start of a list of rows, with the start of its first row. */
const NESTED = /[[{(]\s*[[{(](?!\s*[[{(])([^[\]{}()]{0,200})/;
const STRING = /"[^"\n\r]*"|'[^'\n\r]*'/g;

/** Puts each row of a list on its own line. The code around it is left, as lines of text. */
export function unlist(unwrapped: string, tilesIn: TilesIn): string {
  const text = unwrapped.replace(CONSTRUCTOR, '').replace(COMMENT, '').replace(NAME, ROW_END);
  return unnest(text, tilesIn).replace(/^[ \t[{(-]{0,80}["'].*/gm, (line) =>
    unquote(line, tilesIn),
  );
}

function unnest(text: string, tilesIn: TilesIn): string {
  const list = NESTED.exec(text);
  if (!list || isText(list[1]!, tilesIn)) return text;
  const row = /([\s,]*)[[{(]([^[\]{}()]*)[\]})]/y;
  let [rows, end] = ['', (row.lastIndex = list.index + 1)];
  for (let found; (found = row.exec(text)); end = row.lastIndex) {
    if (/[\s,]\.\.\.[\s,]+-?\d/.test(found[2]!))
      refuse('its rows are shortened with "...": print the whole array');
    rows += `${fold(found[1]!.replaceAll(',', ''))}[${fold(found[2]!)}]${ROW_END}`;
  }
  const close = /^[\s,]*[\]})]/.exec(text.slice(end))?.[0];
  if (!close) refuse('its brackets do not pair up: is the list cut short?');
  const rest = close.replace(/\S/g, '') + text.slice(end + close.length).replace(/^[)\]};,]+/, '');
  if (NESTED.test(rest)) refuse('it holds several lists: give one board');
  return text.slice(0, list.index) + ROW_END + rows + rest;
}

/** Strings of several tiles are rows. Bars are put round each, since its spaces may be tiles. */
function unquote(line: string, tilesIn: TilesIn): string {
  const strings = line.match(STRING)?.map((string) => string.slice(1, -1)) ?? [];
  const areRows = strings.every((string) => string.length > 1 && tilesIn(string)?.length !== 1);
  const isList = strings.length > 0 && /^[\s,;[\]{}()-]*$/.test(line.replace(STRING, ''));
  if (!isList || !areRows || isText(line, tilesIn)) return line;
  return strings.map((string) => `|${string}|`).join(ROW_END);
}
