// What `mine_sweeper.out` and `mines play` print: many boards, among prompts and replies.
import { refuse } from '../refusal.ts';
import { isText, lastLinesOf, wordsOf, type Line, type TilesIn } from '../text/lines.ts';

const ANNOUNCEMENT = /There are -?\d{1,9} mines left\s*$/i;
const STATUS = /Mines left: -?\d{1,9}\b/i;
/** A label and some tiles, which no line of typed numbers is like. */
const ROW = /^\s*\d+ .*[#*!]/;
const DIALOGUE = /^\s*(Action:|Enter row a row|Placing mine at)/;

/** If the text is a game's: the lines of its last board, with the line on either side of it. */
export function lastBoard(unwrapped: string, tilesIn: TilesIn): Line[] | undefined {
  if (!/mines left|Action:|Enter row|Placing mine/i.test(unwrapped)) return undefined;
  const all = lastLinesOf(unwrapped);
  const status = all.findLast(({ text }) => ANNOUNCEMENT.test(text) || STATUS.test(text));
  if (!status && !all.some(({ text }) => DIALOGUE.test(text))) return undefined;
  // On a pipe, a board starts on the line of the prompt.
  const lines = all
    .map(({ number, text }) => ({ number, text: text.replace(/^\s*Action: /, '') }))
    .filter(({ text }) => text.trim());
  const labelsOver = (at: number, rows: 1 | -1): boolean => {
    const labels = wordsOf(lines[at]!.text);
    const first = labels[0] === '0' ? 0 : 1;
    if (labels.length === 0 || labels.some((label, col) => label !== `${col + first}`))
      return false;
    const row = wordsOf(lines[at + rows]?.text ?? '');
    return (
      row.length === labels.length + 1 && (rows === 1 ? /^\d+$/.test(row[0]!) : row[0] === '0')
    );
  };

  // The plain game labels its columns on top, and the assignment's program below.
  const step = status && STATUS.test(status.text) ? 1 : -1;
  const labels = lines.findLastIndex((_, at) => labelsOver(at, step));
  if (labels === -1 && step === 1 && all.filter(({ text }) => STATUS.test(text)).length === 1)
    return undefined;
  const isDialogue = ({ text }: Line): boolean => text.startsWith('>') || isText(text, tilesIn);
  let end = labels;
  while (lines[end + step] && !isDialogue(lines[end + step]!)) end += step;
  const [first, last] = step === 1 ? [labels, end] : [end, labels];

  const isBoard = (line: Line): boolean => !isDialogue(line) && ROW.test(line.text);
  if (
    labels === -1 ||
    (status && status.number > lines[labels]!.number) ||
    lines.slice(last + 1).some(isBoard)
  )
    refuse('its last board is cut short, or has no column labels');
  // The board that ends the assignment's game is the only one that is not announced.
  const above = lines[first - 1];
  const board = lines.slice(first, last + 1);
  const isAnnounced = !!above && above.number === status?.number;
  if (status && !isAnnounced && step === -1 && !board.some(({ text }) => text.includes('*')))
    refuse(`row ${board.length - 1} of its last board is missing`);
  const beside = lines.slice(Math.max(0, first - 1), last + 2);
  const isRelevant = (line: Line): boolean =>
    !isDialogue(line) || (line === above && isAnnounced) || ROW.test(line.text);
  return beside.filter(isRelevant);
}
