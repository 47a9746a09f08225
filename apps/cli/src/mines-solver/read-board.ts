import { decodeText } from '@tilegames/console/files';
import { Stop } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { readRawvf } from '@tilegames/engine/mines/rawvf';
import { unwrap } from '../reading/unwrap.ts';
import type { Note } from '../reading/vocabulary.ts';
import { isBoardJson, parseBoardJson, readReplay } from './board-json.ts';
import { parseBoardText } from './board-text.ts';
import { checkSides, type Diagram } from './diagram.ts';
import { isMbf, parseMbf } from './mbf.ts';

/**
 * Reads a board in any of the formats, which its content tells apart.
 *
 * @param name What to call the file in an error.
 * @param mineCount For a position in text, which may not give it.
 */
export function readBoard(
  bytes: Buffer,
  name: string,
  mineCount?: number,
  note: Note = () => undefined,
): Diagram {
  try {
    const board = parse(bytes, name, mineCount, note);
    checkSides('layout' in board ? board.layout : board.position);
    const mines = 'layout' in board ? board.layout.mines.length : board.position.mineCount;
    if (mines !== (mineCount ?? mines))
      throw new Stop(2, `its mine total is ${mines}, but --mines says ${mineCount!}`);
    return board;
  } catch (error) {
    if (!(error instanceof Stop || error instanceof TileGamesError)) throw error;
    throw new Stop(2, `${name}: ${error.message}`);
  }
}

function parse(bytes: Buffer, name: string, mineCount: number | undefined, note: Note): Diagram {
  if (isMbf(bytes) || /\.mbf$/i.test(name)) return { layout: parseMbf(bytes), rules: 'classic' };
  const replay = readRawvf(bytes, name);
  if (replay) return readReplay(replay);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new Stop(2, 'it is neither text nor a whole MBF file');
  if (isBoardJson(text)) return parseBoardJson(text.trim());
  const unwrapped = unwrap(text);
  return isBoardJson(unwrapped)
    ? parseBoardJson(unwrapped.trim())
    : parseBoardText(unwrapped, mineCount, note);
}
