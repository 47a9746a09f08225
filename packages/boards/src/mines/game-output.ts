// What `mine_sweeper.out` and `mines play` print: many boards, among prompts and replies.
import { refuse } from '../refusal.ts';
import { isText, lastLinesOf, wordsOf, type Line, type TilesIn } from '../text/lines.ts';
import { MINES_LEFT } from './heading.ts';

const DIALOGUE =
  /^ {0,80}(Action:|Enter row a row|Placing mine at|There are -?\d+ mines left|> |Mines left: -?\d+\.)/m;
/** A label and some tiles, which no line of typed numbers is like. */
const ROW = /^\s*\d+ .*[#*!■]/;

/** If the text is a game's: the lines of its last board, under the line that counts its mines. */
export function lastBoard(unwrapped: string, tilesIn: TilesIn): Line[] | undefined {
  if (!DIALOGUE.test(unwrapped) || !/mines left|Action:|Placing mine/i.test(unwrapped))
    return undefined;
  // On a pipe, a board starts on the line of the prompt.
  const lines = lastLinesOf(unwrapped).map(({ number, text }) => ({
    number,
    text: text.replace(/^\s*Action: /, ''),
  }));
  const isBoard = lines.map(
    ({ text }) => !text.startsWith('>') && (ROW.test(text) || !isText(text, tilesIn)),
  );
  const end = isBoard.findLastIndex((is, at) => is && isBoard[at - 1]) + 1;
  const start = isBoard.lastIndexOf(false, end - 1) + 1;
  const [above, board] = [lines[start - 1], lines.slice(start, end)];
  if (end === 0 || lines.slice(end).some(({ text }) => MINES_LEFT.test(text) || ROW.test(text)))
    refuse('its last board is cut short');
  // The assignment's boards end in their labels, and only the one that shows the mines is not announced.
  const isAnnounced = !!above && MINES_LEFT.test(above.text);
  const isWhole =
    /^\s*0[\d ]*$/.test(board.at(-1)!.text) &&
    wordsOf(board.at(-1)!.text).length < wordsOf(board.at(-2)!.text).length &&
    (isAnnounced || board.some(({ text }) => text.includes('*')));
  if (!isWhole && !unwrapped.includes('Mines left:')) refuse('its last board is cut short');
  return isAnnounced ? [above, ...board] : board;
}
