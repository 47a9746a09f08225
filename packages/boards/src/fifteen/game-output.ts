// What `fifteen` and `fifteen play --plain` print, and the `log.txt` that `fifteen` writes.
import { refuse } from '../refusal.ts';
import { lastLinesOf, wordsOf, type Line } from '../text/lines.ts';

const PROMPT = /^(\s*Tile to move[^:]{0,40}:)+/i;
const SIGNS_OF_PLAY = /Tile to move|WELCOME TO (THE )?GAME OF FIFTEEN|Moves: \d+\. Time: /i;
/** A row of the log, and the tile that was typed after it. */
const MOVE_IN_LOG = /^(\d+\|){2,8}\d+ *\n-?\d+ *$/m;
const ROW = /^[\s|]*[\d_]+([\s|]+[\d_]+){2,8}[\s|]*$/;

/** The rows of the last board, if the text is a game's. */
export function lastBoard(unwrapped: string): Line[] | undefined {
  if (!SIGNS_OF_PLAY.test(unwrapped) && !MOVE_IN_LOG.test(unwrapped)) return undefined;
  const lines = lastLinesOf(unwrapped);

  // On a pipe, a board starts on the line of the prompt. On a terminal, what was typed is there.
  const shown = lines.map(({ number, text }) => ({ number, text: text.replace(PROMPT, '') }));
  const end = shown.findLastIndex(({ text }) => ROW.test(text)) + 1;
  if (end === 0) return undefined;
  const width = wordsOf(shown[end - 1]!.text).length;
  const rows = shown.slice(Math.max(0, end - width), end);
  const isCut = shown.slice(end).some(({ text }) => /^[\s|]*[\d_]+[\s|]+[\d_]/.test(text));
  const isSplit = lines.slice(end - rows.length + 1, end).some(({ text }) => PROMPT.test(text));
  if (isCut || isSplit || rows.length < width || !rows.every(({ text }) => ROW.test(text)))
    refuse('its last board is cut short');
  return rows;
}
