import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { TileGamesError } from '@tilegames/engine';
import { Fifteen, MAX_SIZE, MIN_SIZE } from '@tilegames/engine/fifteen';

/** A board to solve. It has each of its tiles once. */
export interface Puzzle {
  readonly tiles: readonly number[];
  /** Why it cannot be solved, and where it was read, if it cannot. */
  readonly unsolvable?: string;
}

interface TileLine {
  /** The line as a message names it. */
  readonly place: string;
  readonly tiles: readonly number[];
}

/** Brackets and quotes are here so that an array from a program, or a CSV file, reads too. */
const WORD = /[^\s,;|[\](){}"']+/g;
/** A rule between rows, such as `+---+---+`, or the line by which Excel names its separator. */
const DECORATION = /^[\s|+=:-]*$|^sep=.$/;

/** One board: a row a line, or all on one line, or a tile a line. Bad text is exit 2. */
export function parseGrid(text: string, source: string): Puzzle {
  const lines = linesOf(text, source);
  const isWhole = ({ tiles }: TileLine): boolean =>
    tiles.length >= MIN_SIZE ** 2 && tiles.includes(0);
  if (lines.length > 1 && lines.every(isWhole)) {
    throw new Stop(2, `${source} holds a board a line: add --batch`);
  }
  const board = check(
    source,
    lines.flatMap(({ tiles }) => tiles),
  );
  const size = Math.sqrt(board.tiles.length);
  const odd = lines.find(({ tiles }) => tiles.length !== size);
  if (odd && lines.length > 1 && lines.length < board.tiles.length) {
    throw new Stop(
      2,
      `${odd.place}: a row of ${size} by ${size} has ${size} tiles, not ${odd.tiles.length}`,
    );
  }
  return board;
}

/** A board a line. Bad text is exit 2. */
export function parseBatch(text: string, source: string): Puzzle[] {
  return linesOf(text, source).map(({ place, tiles }) => {
    // Published sets of boards follow each with the length of its best solution.
    const area = nearestSize(tiles) ** 2;
    const annotated = tiles.length === area + 1 && new Set(tiles.slice(0, area)).size === area;
    return check(place, annotated ? tiles.slice(0, area) : tiles);
  });
}

function linesOf(text: string, source: string): TileLine[] {
  const lines = text.split('\n').flatMap((line, n) => {
    const content = line.split('#', 1)[0]!;
    const words = DECORATION.test(content) ? null : content.match(WORD);
    const place = `${source}, line ${n + 1}`;
    return words ? [{ place, tiles: words.map((word) => tileOf(word, place)) }] : [];
  });
  if (lines.length === 0) throw new Stop(2, `${source} holds no board`);
  return lines;
}

function tileOf(word: string, place: string): number {
  if (/^_+$/.test(word)) return 0;
  if (/^\d{1,9}$/.test(word)) return Number(word);
  throw new Stop(2, `${place}: ${quote(word)} is not a tile: write a number, or _ for the blank`);
}

/** The size that was most likely meant, so that a tile too few or too many can be named. */
function nearestSize({ length }: readonly number[]): number {
  return Math.max(MIN_SIZE, Math.min(MAX_SIZE, Math.round(Math.sqrt(length))));
}

function check(place: string, tiles: readonly number[]): Puzzle {
  try {
    return { tiles: new Fifteen({ size: nearestSize(tiles) }, tiles).layout };
  } catch (error) {
    if (!(error instanceof TileGamesError)) throw error;
    const message = `${place}: ${error.message}`;
    if (error.code === 'unsolvable') return { tiles, unsolvable: message };
    throw new Stop(2, message);
  }
}
