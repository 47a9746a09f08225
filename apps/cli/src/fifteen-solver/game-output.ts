// What `fifteen` and `fifteen play --plain` print, and the `log.txt` that `fifteen` writes.
import { isLog } from '../exact/fifteen-board.ts';
import { unreadable, wordsOf, type Line } from '../reading/vocabulary.ts';

const PROMPT = /^(\s*Tile to move[^:]*:)+/i;
const SIGNS_OF_PLAY = /^\s*(Tile to move[^:]*:|WELCOME TO .*FIFTEEN)|Moves: \d+\. Time: /i;
const ROW = /^[\s|]*[\d_]+([\s|]+[\d_]+){2,8}[\s|]*$/;

/** The rows of the last board, if the lines are a game's. */
export function lastBoard(all: readonly Line[]): Line[] | undefined {
  const lines = all.filter(({ text }) => text.trim());
  const size = wordsOf(lines[0]?.text ?? '').length;
  const logged = lines.length > size && isLog(lines.map(({ text }) => text).join('\n'));
  if (!logged && !lines.some(({ text }) => SIGNS_OF_PLAY.test(text))) return undefined;

  // On a pipe, a board starts on the line of the prompt. On a terminal, what was typed is there.
  const shown = lines.map(({ number, text }) => ({ number, text: text.replace(PROMPT, '') }));
  const end = shown.findLastIndex(({ text }) => ROW.test(text)) + 1;
  if (end === 0) return undefined;
  const width = wordsOf(shown[end - 1]!.text).length;
  const rows = shown.slice(Math.max(0, end - width), end);
  const isCut = shown.slice(end).some(({ text }) => /^[\s|]*[\d_]+[\s|]+[\d_]/.test(text));
  const isSplit = lines.slice(end - rows.length + 1, end).some(({ text }) => PROMPT.test(text));
  if (isCut || isSplit || rows.length < width || !rows.every(({ text }) => ROW.test(text)))
    unreadable('its last board is cut short');
  return rows;
}
