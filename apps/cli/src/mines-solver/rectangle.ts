// From rows of cells to a rectangle of signs: without labels, and with every row as long as the rest.
import { plural, quote } from '@tilegames/console/text';
import { mostlyCounts, labellings, refuseBrokenLabels, type Labelling } from '../reading/labels.ts';
import { isEmpty, unreadable, type Note, type Row } from '../reading/vocabulary.ts';
import { checkSides } from './diagram.ts';
import type { Sheet } from './sheet.ts';
import { kindOf, tilesIn } from './signs.ts';

/** Numbers that count up along a whole edge cannot be clues, so they are safely taken for labels. */
export function labellingOf(rows: readonly Row[], note: Note): Labelling {
  const [labelling] = labellings(rows, tilesIn);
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
  return { rows, rowLabels: undefined, colLabels: undefined };
}

export function sheetOf({ rows, rowLabels, colLabels }: Labelling): Sheet {
  const isJoined = (word: string): boolean => !kindOf(word) && word.length > 1;
  const signsOf = ({ place, cells }: Row): readonly string[] => {
    if (cells.every(kindOf)) return cells;
    return cells.flatMap((cell) => {
      // Among separate tiles, `10` and `-2` are some program's codes, and `!*` is a flag on our map.
      if (colLabels && /^![*S]$/.test(cell) && cells.length === colLabels.length) return '!';
      const isCode =
        /^(-\d+|\d\d)$/.test(cell) &&
        isJoined(cell) &&
        cells.filter(Boolean).length > 1 &&
        cells.filter(isJoined).length * 2 <= cells.length;
      const odd = isCode ? cell : Array.from(cell).find((sign) => !kindOf(sign));
      const signs = isCode ? undefined : tilesIn(cell);
      return (
        signs ??
        unreadable(
          `${place}: ${quote(cell.length > 3 ? (odd ?? cell) : cell)} is no tile; tiles are 0 to 8, #, !, ? and *`,
        )
      );
    });
  };
  const sheet = rows.map(signsOf);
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
