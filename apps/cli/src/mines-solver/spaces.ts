// Boards that leave a space for each 0. Most spaces are only there to part the tiles or to indent
// them, so they are read as zeros only if the board has no other, and a game could have left them.
import { labellings, type Labelling } from '../reading/labels.ts';
import { isEmpty, unreadable, type Line, type Note, type Row } from '../reading/vocabulary.ts';
import { MAX_SIDE } from './diagram.ts';
import { settle, type Clues, type Settled } from './settle.ts';
import { emptiesAreFlooded, filledPart } from './sheet.ts';
import { kindOf } from './signs.ts';

interface Spaced {
  readonly settled: Settled;
  readonly labelling: Labelling | undefined;
}

/** Markdown and most code indent by this many spaces. */
const INDENT = 4;

/** @param ways The ways to cut the lines into cells, with an empty one for each space that may be a tile. */
export function readSpaces(
  lines: readonly Line[],
  ways: readonly (readonly Row[])[],
  clues: Clues,
  note: Note,
): Spaced | undefined {
  for (const way of ways) {
    const rows = padded(way);
    if (!rows) continue;
    const [labelling] = labellings(rows, (sign) => [sign]);
    // Without labels over the columns, nothing shows how wide the gap after a row's label is.
    if (labelling && !labelling.colLabels) return undefined;
    const written = (labelling?.rows ?? rows).map(({ cells }) => cells);
    if (written.some((row) => row.some((sign) => /^[09]$/.test(sign) || !kindOf(sign)))) continue;

    const isSure =
      !!labelling || hasRowOfSpaces(way) || filledPart(written).some((row) => row.includes(''));
    const settled = settle(isSure ? written : written.filter((row) => !isEmpty(row)), clues);
    if (!spacesAreZeros(settled)) continue;
    if (!isSure && settled.sheet.every(([first, second]) => first === '' && second === '')) {
      if (lines.some(({ text }) => text.trim() && text.search(/\S/) % INDENT))
        unreadable(
          'its rows start with spaces, which may be zeros or an indent: write 0 for them, or remove them',
        );
      note('the spaces that start its rows are left out, as an indent: if they are tiles, write 0');
      return undefined;
    }
    const choices = settled.choices.map((choice) => choice.replace('an empty cell', 'a space'));
    return { settled: { ...settled, choices }, labelling };
  }
  return undefined;
}

/** Editors trim the ends of lines, so they are filled up again, if there are spaces before a tile. */
function padded(rows: readonly Row[]): Row[] | undefined {
  const filled = rows.map(({ cells }) => cells).filter((cells) => !isEmpty(cells));
  const written = Math.max(...filled.map((cells) => cells.findLastIndex(Boolean) + 1));
  const hasGaps = filled.some((cells) => cells.slice(0, written).includes(''));
  if (!hasGaps && !hasRowOfSpaces(rows)) return undefined;
  const width = Math.max(written, Math.min(...filled.map(({ length }) => length)));
  if (width > MAX_SIDE + 2) return undefined;
  return rows.map(({ place, cells }) => ({
    place,
    cells: Array.from({ length: width }, (_, col) => cells[col] ?? ''),
  }));
}

function hasRowOfSpaces(rows: readonly Row[]): boolean {
  const { length } = rows.find(({ cells }) => !isEmpty(cells))?.cells ?? [];
  return rows.some(({ cells }) => cells.length === length && isEmpty(cells));
}

function spacesAreZeros({ sheet, meaningOf }: Settled): boolean {
  const signs = new Set(sheet.flat());
  const zeros = [...signs].filter((sign) => meaningOf(sign) === 0 || meaningOf(sign) === 'safe');
  return zeros.length === 1 && zeros[0] === '' && emptiesAreFlooded(sheet, meaningOf);
}
