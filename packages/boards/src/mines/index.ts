import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { TileGamesError } from '@tilegames/engine';
import { readRawvf } from '@tilegames/engine/mines/rawvf';
import { refuse, tryEach, type ReadOptions } from '../refusal.ts';
import { linesOf, withoutBorders } from '../text/lines.ts';
import { unlist } from '../text/lists.ts';
import { unwrap } from '../text/markup.ts';
import { checkSides, checkTotal, sidesOf, type Board } from './board.ts';
import { withoutEmoji } from './chat.ts';
import { lastBoard } from './game-output.ts';
import { readGrid } from './grid.ts';
import { isBoardJson, parseBoardJson, readReplay } from './json.ts';
import { isMbf, parseMbf } from './mbf.ts';
import { Signs } from './signs.ts';
import { findGameId } from './tatham.ts';

export { Unreadable, type Choice, type ReadOptions } from '../refusal.ts';
export {
  formatLayoutText,
  symbolOf,
  type Board,
  type LayoutBoard,
  type PositionBoard,
} from './board.ts';
export { formatLayoutJson } from './json.ts';
export { formatMbf, MBF_MAX_SIDE } from './mbf.ts';

/** What `mines analyze` prints under its map. */
const AFTER_OUR_MAP = /^(S safe +\* mine|3BV \d+, \d+ openings?,)[^]*/m;

/**
 * Reads a Minesweeper board in any of the formats, which its content tells apart.
 *
 * @param input Text that was pasted, or the bytes of a file.
 * @param fileName By which a damaged or binary file may be known.
 * @throws `Unreadable`, unless the input has exactly one reading.
 */
export function readMinesBoard(
  input: string | Uint8Array,
  options: ReadOptions = {},
  fileName = '',
): Board {
  try {
    const board = parse(
      typeof input === 'string' ? new TextEncoder().encode(input) : input,
      options,
      fileName,
    );
    checkSides(sidesOf(board));
    const mines = 'layout' in board ? board.layout.mines.length : board.position.mineCount;
    if (mines !== undefined) checkTotal(mines, options.mineCount);
    return board;
  } catch (error) {
    if (error instanceof TileGamesError) refuse(error.message);
    throw error;
  }
}

function parse(bytes: Uint8Array, options: ReadOptions, fileName: string): Board {
  if (isMbf(bytes) || /\.mbf$/i.test(fileName))
    return { layout: parseMbf(bytes), rules: 'classic' };
  const replay = readRawvf(bytes, fileName);
  if (replay) return readReplay(replay);
  const text = legacyHookDecode(bytes);
  if (text.includes('\0'))
    refuse('it is neither UTF-8 text nor a whole MBF file: if it is text, save it as UTF-8');
  if (isBoardJson(text)) return parseBoardJson(text.trim());
  const signs = new Signs(options.signs);
  const unwrapped = unwrap(signs.withStandIns(text));
  if (isBoardJson(unwrapped)) return parseBoardJson(unwrapped.trim());
  const read = (all: string): Board[] => [findGameId(all) ?? parseGrid(all, signs, options)];
  const board = tryEach([unwrapped], read, signs.withoutStandIns)[0]!;
  return { ...board, notes: (board.notes ?? []).map(signs.withoutStandIns) };
}

function parseGrid(unwrapped: string, signs: Signs, options: ReadOptions): Board {
  const { tilesIn } = signs;
  const text = unwrapped.replace(AFTER_OUR_MAP, '');
  const played = lastBoard(text, tilesIn);
  const lines = (played ?? linesOf(unlist(text, tilesIn))).map((line) => ({
    ...line,
    text: withoutEmoji(line, signs),
  }));
  return readGrid(withoutBorders(lines), signs, options);
}
