// Lists the readings of a grid. Each is one way to leave out a title, to cut the rows into cells, to
// take labels off the edges, and to give each sign a meaning.
import { plural } from '@tilegames/console/text';
import { refuse, tryEach, type ReadOptions } from '../refusal.ts';
import { labellingsOf, type Labelling } from '../text/labels.ts';
import { cite, skippedNotes, type Line } from '../text/lines.ts';
import { isEmpty, tablesOf } from '../text/table.ts';
import { ALL_TILES, onlyOne, type Reading } from './ambiguity.ts';
import { checkSides, sidesOf, type Board } from './board.ts';
import { headingOf, MINES_LEFT, OURS, type Heading } from './heading.ts';
import { keysFor, type Drawn } from './keys.ts';
import { linesToLeave, rowInText, rowsAmong } from './rows.ts';
import { interpret, type Interpretation, type Sheet } from './sheet.ts';
import type { Signs } from './signs.ts';

export function readGrid(lines: readonly Line[], signs: Signs, options: ReadOptions): Board {
  const { rows, text } = rowsAmong(lines, signs.tilesIn);
  const readings = tryEach(linesToLeave(rows, signs), (left) => {
    const heading = headingOf(left ? [...text, left] : text, options.mineCount);
    const body = rows.filter((line) => line !== left);
    return readingsOf(body, heading, signs, options).map((reading) => ({ ...reading, left }));
  });
  const { board, key, labelling, left, spaced, hasMargin } = onlyOne(readings, signs, options);
  const { rowLabels, colLabels } = labelling;
  if (spaced && labelling.mayHaveGap && !signs.given.has(''))
    signs.ask('', 'the spaces beside its labels may be tiles: if they are not, remove the labels', [
      key.get('')!,
    ]);

  const filled = rows.filter((line) => line.text.trim());
  if (
    sidesOf(board).rows === 1 &&
    /[[{(][^\]]{2}|[^\s,\d]{2} +\S\S/.test(filled[0]!.text) &&
    !filled[1]
  )
    refuse(
      `line ${filled[0]!.number} does not show where its rows end: give a list of rows, or put / between them`,
    );
  const outline = rows.map((line) => (line.text.trim() ? '#' : ' ')).join('');
  if (!rowLabels && filled.length >= sidesOf(board).rows && /## +##/.test(outline))
    refuse('it seems to hold several boards: give one, with no blank line in it');
  const skipped = text.filter((line) => !OURS.test(line.text) && !MINES_LEFT.test(line.text));
  const row = rowInText(skipped, rows, sidesOf(board).cols, signs.tilesIn);
  if (row)
    refuse(
      `${cite(row)} has both tiles and words: remove the words if it is a row, or else the line`,
    );

  const notes = skippedNotes(left && /\p{L}{2}/u.test(left.text) ? [...skipped, left] : skipped);
  if (hasMargin) notes.push('its empty rows and columns are left out, since they cannot be tiles');
  if (
    board.rules === 'classic' &&
    [rowLabels, colLabels].some((run) => run?.first === 0 || run?.reversed)
  )
    notes.push('the answer counts rows and columns from 1 at the top left');
  return { ...board, notes };
}

function readingsOf(
  lines: readonly Line[],
  heading: Heading,
  signs: Signs,
  options: ReadOptions,
): Reading[] {
  const all = tablesOf(lines, signs.tilesIn);
  const spaces = signs.given.get('');
  const tables = spaces === undefined ? all : [all.at(spaces === 'nothing' ? 0 : -1)!];
  const ways = tables.flatMap(({ rows, spaced = false }) =>
    labellingsOf(rows).flatMap((labelling) =>
      isAllowed(labelling, options) ? { labelling, spaced } : [],
    ),
  );
  if (!ways[0]) refuse('no edge counts from 0, 1 or A, where it is said to have labels');
  const readings = tryEach(ways, ({ labelling, spaced }) => {
    const sheet = sheetOf(labelling, signs);
    checkLabels(labelling, options);
    const drawn = { ...heading, spaced, mayBeLost: !!labelling.colLabels };
    const mayHaveMargin = !spaced && labelling.edges !== 'both' && sheet.tiles.includes('');
    const sheets = [sheet, ...(mayHaveMargin ? withoutMargin(sheet, signs) : [])];
    const [first] = tryEach(sheets, (each) => [{ each, boards: boardsOf(each, drawn, signs) }]);
    return first!.boards.map((board) => ({
      ...board,
      labelling,
      spaced,
      hasMargin: first!.each !== sheet,
    }));
  });
  // Labels with a gap make an impossible board, but they are the cause.
  if (!readings.some(({ isPossible }) => isPossible)) checkLabels(ways[0].labelling, options);
  return readings;
}

/**
 * For when its empty rows and columns cannot be tiles: the sheet without those at its edges, and
 * then without any. Unless the user says so, what is left has to be more than a line, and to have
 * its own sign for tiles that are not revealed.
 */
function withoutMargin(sheet: Sheet, signs: Signs): Sheet[] {
  const used = [...sheet.tiles.keys()].filter((index) => sheet.tiles[index]);
  const rows = [...new Set(used.map((index) => Math.floor(index / sheet.cols)))];
  const cols = [...new Set(used.map((index) => index % sheet.cols))];
  const isBoard =
    Math.min(rows.length, cols.length) > 1 &&
    used.some((index) => !/number|flag/.test(signs.kindOf(sheet.tiles[index]!)!));
  const isMargin = signs.given.has('') ? signs.given.get('') === 'nothing' : isBoard;
  if (!isMargin || !used.length || used.length < rows.length * cols.length) return [];
  const span = (kept: number[]): number[] =>
    Array.from({ length: kept.at(-1)! - kept[0]! + 1 }, (_, n) => kept[0]! + n);
  return [
    [span(rows), span(cols)],
    [rows, cols],
  ].map(([rows = [], cols = []]) => ({
    ...sheet,
    rows: rows.length,
    cols: cols.length,
    tiles: rows.flatMap((row) => cols.map((col) => sheet.tiles[row * sheet.cols + col]!)),
  }));
}

function boardsOf(sheet: Sheet, drawn: Heading & Drawn, signs: Signs): Interpretation[] {
  drawn.checkSize(sheet);
  const used = [...new Set(sheet.tiles)];
  const found = tryEach(keysFor(used, signs, drawn), (key) => [
    interpret(sheet, key, drawn, signs),
  ]);
  // Where the numbers match the mines, only a total suggests that those are concealed tiles.
  const layout = found.find(({ board }) => 'layout' in board);
  const showsMines = used.some((sign) => signs.kindOf(sign) === 'mine');
  return layout && (showsMines || drawn.total(0) === undefined) ? [layout] : found;
}

/** Unless the user says so, too short a count is no labels, and nor is a bullet that is also a tile. */
function isAllowed(
  { edges, rows, rowLabels, colLabels, labels }: Labelling,
  options: ReadOptions,
): boolean {
  if (options.labels) return options.labels === edges;
  if (rowLabels?.first === 'bullet') return !rows.some(({ cells }) => cells.includes(labels[0]!));
  const lengths = [rowLabels?.length ?? 0, colLabels?.length ?? 0] as const;
  const hasFreeCorner =
    edges === 'both' && labels.filter(Boolean).length === lengths[0] + lengths[1];
  const fewest = hasFreeCorner ? 1 + Number(labels.includes('')) : 3;
  return (
    edges === 'none' ||
    Math.max(...lengths) >= fewest ||
    labels.some((label) => /\w:|\\/.test(label))
  );
}

function checkLabels({ rowLabels, colLabels }: Labelling, { labels }: ReadOptions): void {
  if (rowLabels?.gap !== undefined)
    refuse(`row ${rowLabels.gap} is missing, or has lost its label`, [ALL_TILES]);
  if (colLabels?.gap !== undefined)
    refuse(`column ${colLabels.gap} is missing, or has lost its label`, [ALL_TILES]);
  if (rowLabels?.first === 1 && colLabels?.first === 0 && !labels)
    refuse('row 0 is missing, since the columns are labelled from 0', [
      { label: 'it as it is', options: { labels: 'both' } },
    ]);
}

/** Every cell has to be a sign, and every row as long as the others. */
function sheetOf({ rows, rowLabels, colLabels }: Labelling, signs: Signs): Sheet {
  const written = rows.map(({ number, cells }) => cells.map((cell) => signs.signIn(cell, number)));
  const widths = written.filter((row) => !isEmpty(row)).map(({ length }) => length);
  const count = (width: number): number => widths.filter((other) => other === width).length;
  const cols =
    colLabels?.length ?? [...new Set(widths)].sort((a, b) => count(b) - count(a))[0] ?? 0;
  checkSides({ rows: widths.length, cols: cols - 1 });
  const even = written.map((row, n) => {
    if (row.length === cols) return row;
    // An empty row may be shorter, and a separator may end only some of the lines.
    if (row.length === 0 || !isEmpty(row.length > cols ? row.slice(cols) : row))
      refuse(
        `line ${rows[n]!.number} has ${plural(row.length, 'tile')}, where ${cols} should be: mend it, or remove it if it is no row`,
      );
    return Array.from({ length: cols }, (_, col) => row[col] ?? '');
  });
  const runsUp = rowLabels?.first === 0 && (rowLabels.reversed || rowLabels.length === 1);
  const tiles = (runsUp ? even.toReversed() : even).flat();
  return { rows: even.length, cols, tiles, rules: runsUp ? 'assignment' : 'classic' };
}
