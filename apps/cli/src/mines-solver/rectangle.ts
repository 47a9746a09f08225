// From rows of cells to a rectangle of signs: without labels, and with every row as long as the rest.
import { plural, quote } from '@tilegames/console/text';
import { labellings, mostlyCounts, refuseBrokenLabels, type Labelling } from '../reading/labels.ts';
import { isEmpty, unreadable, type Note, type Row } from '../reading/vocabulary.ts';
import { checkSides } from './diagram.ts';
import { isPossible, type Sheet } from './sheet.ts';
import { kindOf, tilesIn } from './signs.ts';

/** Numbers that count up along a whole edge cannot be clues, so they are safely taken for labels. */
export function labellingOf(rows: readonly Row[], note: Note): Labelling {
  const [labelling] = labellings(rows, tilesIn);
  const unlabelled = { rows, rowLabels: undefined, colLabels: undefined };
  if (areClues(rows, labelling ?? unlabelled)) return unlabelled;
  const stray = [0, -1]
    .map((end) => labelling?.rows.at(end))
    .find((row) => row && mostlyCounts(row));
  if (stray && !labelling?.colLabels)
    unreadable(`${stray.place} seems to label the columns: leave its corner empty`);
  if (labelling) return labelling;
  // Labels may be joined to the tiles, as in `1###`.
  if (rows.every(({ cells }) => cells.length === 1)) {
    const apart = rows.map(({ place, cells }) => ({ place, cells: tilesIn(cells[0]!) ?? cells }));
    const [joined] = labellings(apart, tilesIn);
    if (joined?.rowLabels && joined.colLabels) return joined;
  }
  refuseBrokenLabels(rows);
  const edges = [rows[0]!.cells, rows.map(({ cells }) => cells[0])];
  if (edges.some((edge) => /^(0,1|1,2|1,0)$/.test(edge.join())) && rows.length > 1)
    note(
      'the numbers along its edge are read as tiles: if they are labels, label both the rows and the columns',
    );
  return unlabelled;
}

/**
 * Where the concealed tiles are empty cells, a few clues can look like labels around a margin.
 * Labels are believed there only if they count along both sides, or could not be clues.
 */
function areClues(rows: readonly Row[], { rowLabels, colLabels }: Labelling): boolean {
  const sheet = rows.map(({ cells }) => cells);
  if (!sheet.every((row) => row.every((cell) => /^[0-8]?$/.test(cell)))) return false;
  const shorter = Math.min(rowLabels?.length ?? 0, colLabels?.length ?? 0);
  const fillsTable =
    sheet.length - 1 === rowLabels?.length && sheet[0]!.length - 1 === colLabels?.length;
  if (shorter > 2 || (shorter === 2 && fillsTable)) return false;
  return isPossible(sheet, (sign) => (sign ? Number(sign) : 'concealed'), 1);
}

export function sheetOf({ rows, rowLabels, colLabels }: Labelling): Sheet {
  const sheet = rows.map((row) => signsOf(row, row.cells.length === colLabels?.length));
  // A separator at the end of only some lines, or an empty row that is shorter, is no fault.
  const filled = sheet.filter((row) => !isEmpty(row));
  const ends = new Set(filled.map((row) => row.findLastIndex(Boolean)));
  const longest = Math.max(...filled.map(({ length }) => length));
  const cols = colLabels?.length ?? (ends.size === 1 ? longest : filled[0]!.length);
  checkSides({ rows: filled.length, cols: cols - 1 });
  return sheet.map((row, n) => {
    if (row.length === cols) return row;
    if (isEmpty(row) || (ends.size === 1 && !colLabels))
      return Array.from({ length: cols }, (_, col) => row[col] ?? '');
    const label = rowLabels?.reversed ? rows.length - 1 - n : n;
    const place =
      typeof rowLabels?.first === 'number' ? `row ${label + rowLabels.first}` : rows[n]!.place;
    return unreadable(`${place} has ${plural(row.length, 'tile')}, where ${cols} should be`);
  });
}

/** @param isLabelled Whether each cell has a label of its own, and so is one tile. */
function signsOf({ place, cells }: Row, isLabelled: boolean): readonly string[] {
  const joined = cells.filter((cell) => !kindOf(cell));
  if (joined.length === 0) return cells;
  const areApart = cells.filter(Boolean).length > 1 && joined.length * 2 <= cells.length;
  return cells.flatMap((cell) => {
    // On our own maps, a flag stands before what is known of its tile.
    if (isLabelled && /^![*S]$/.test(cell)) return '!';
    // Among separate tiles, `10` and `-2` are some program's codes, and not two tiles each.
    const isCode = areApart && !kindOf(cell) && /^(-\d+|\d\d)$/.test(cell);
    const signs = isCode ? undefined : tilesIn(cell);
    if (signs) return signs;
    const odd = cell.length > 3 ? Array.from(cell).find((sign) => !kindOf(sign)) : undefined;
    return unreadable(
      `${place}: ${quote(odd ?? cell)} is no tile; tiles are 0 to 8, #, !, ? and *`,
    );
  });
}
