// From the lines of a board to a rectangle of signs, whose meaning has been settled.
import { plural } from '@tilegames/console/text';
import type { Rules } from '@tilegames/engine/mines';
import type { Labelling } from '../reading/labels.ts';
import { widthOf } from '../reading/prose.ts';
import { tableOf } from '../reading/table.ts';
import { placeOf, unreadable, wordsOf, type Line, type Note } from '../reading/vocabulary.ts';
import { checkSides } from './diagram.ts';
import { labellingOf, sheetOf } from './rectangle.ts';
import { settle, type Clues, type Settled } from './settle.ts';
import { emptiesAreFlooded } from './sheet.ts';
import { tilesIn } from './signs.ts';
import { readSpaces } from './spaces.ts';

export interface Drawing extends Settled {
  /** The assignment's, if the rows are labelled down to 0. */
  readonly rules: Rules;
}

export function readDrawing(all: readonly Line[], clues: Clues, note: Note): Drawing {
  const filled = all.filter(({ text }) => text.trim());
  // Labels may stand on all four sides, but anything larger is not worth cutting into cells.
  const longest = filled.reduce((most, line) =>
    line.text.length > most.text.length ? line : most,
  );
  checkSides({
    rows: filled.length - 2,
    cols: filled.length > 1 ? wordsOf(longest.text).length - 2 : 1,
  });
  const [first, second] = filled.filter(({ text }) => wordsOf(text).length > 0);
  const lines = second ? all : rowsOnOneLine(first!, all, note);
  const { rows, gapped } = tableOf(lines, tilesIn);
  const spaced = readSpaces(lines, gapped, clues, note);
  if (spaced) {
    const { settled, labelling } = spaced;
    if (!labelling) noteEmptyEdges(settled, note);
    return { ...settled, rules: labelling ? rulesOf(labelling, note) : 'classic' };
  }

  checkGaps(lines, note);
  const labelling = labellingOf(rows, note);
  const sheet = sheetOf(labelling);
  // Only our own boards put `*` among concealed tiles, and those have labels.
  const isOurs = !!labelling.colLabels && sheet.some((row) => row.includes('#'));
  const settled = settle(sheet, { ...clues, starsConceal: clues.starsConceal || isOurs });
  const nine = labelling.rows[sheet.findIndex((row) => row.includes('9'))];
  if (nine && settled.meaningOf('9') !== 'mine')
    unreadable(`${nine.place}: "9" is no tile, unless it is each mine of a layout`);
  const dropped = [
    sheet.length - settled.sheet.length,
    sheet[0]!.length - (settled.sheet[0]?.length ?? 0),
  ];
  dropped.forEach((count, side) => {
    if (count)
      note(
        `${plural(count, side ? 'empty column' : 'empty row')} left out: to keep a tile, write its sign`,
      );
  });
  if (settled.meaningOf('') === 0) checkEmpties(settled);
  if (!labelling.colLabels) noteEmptyEdges(settled, note);
  const endsInZeros =
    gapped[0]?.every(({ cells }) => cells.at(-1) === '') &&
    sheet.every((row) => /[1-8]/.test(row.at(-1)!));
  if (endsInZeros) note('the spaces that end its rows are left out: if they are tiles, write 0');
  return { ...settled, rules: rulesOf(labelling, note) };
}

/** `["##1", "###"]` and `# # 1; # # #` are boards of two rows. */
function rowsOnOneLine(line: Line, all: readonly Line[], note: Note): readonly Line[] {
  const quoted = line.text.match(/"[^"]*"|'[^']*'/g) ?? [];
  const ways = [
    quoted.map((row) => row.slice(1, -1)),
    ...[';', '|', ','].map((sign) => line.text.split(sign)),
  ];
  const width = widthOf(line.text, tilesIn);
  for (const way of ways) {
    const rows = way.filter((text) => wordsOf(text).length > 0);
    const widths = rows.map((text) => widthOf(text, tilesIn));
    const isAll = widths.reduce((sum, n) => sum + n, 0) === width;
    if (rows.length > 1 && isAll && widths.filter((n) => n > 1).length * 2 > rows.length)
      return rows.map((text) => ({ ...line, text }));
  }
  const words = wordsOf(line.text);
  // Brackets around each tile are no list.
  const lists = line.text.match(/[[{(]/g)?.length ?? 0;
  if (lists > 0 && width > lists + 2)
    unreadable(
      `${placeOf(line)} does not show where its rows end: give a list of rows, or put / between them`,
    );
  if (words.length > 1 && (width > words.length || Number.isInteger(Math.sqrt(width))))
    note(`${placeOf(line)} is read as one row: if it is several, put / between them`);
  return all;
}

/** On a board that writes its zeros, an empty cell where no game leaves a 0 may be anything. */
function checkEmpties({ sheet, meaningOf }: Settled): void {
  const hasZeros = sheet.some((row) => row.some((sign) => sign && meaningOf(sign) === 0));
  if (hasZeros && !emptiesAreFlooded(sheet, meaningOf))
    unreadable('it has both zeros and empty cells: write # in each that is concealed, or else 0');
}

/** If the only empty cells are a column at the edge, they may be an indent or a stray separator. */
function noteEmptyEdges({ sheet }: Settled, note: Note): void {
  if (sheet.some((row) => row.slice(1, -1).includes(''))) return;
  for (const [col, side] of [
    [0, 'first'],
    [-1, 'last'],
  ] as const) {
    if (sheet.every((row) => row.at(col) === ''))
      note(`its ${side} column is empty, and is read as tiles: if it is only a margin, remove it`);
  }
}

/** Blank lines may part the rows of one board, or one board from the next. */
function checkGaps(lines: readonly Line[], note: Note): void {
  const heights = lines
    .map(({ text }) => (text.trim() ? '#' : ' '))
    .join('')
    .match(/#+/g)!
    .map(({ length }) => length);
  const [height] = heights as [number];
  if (heights.length === 1 || Math.min(...heights) === 1) return;
  if (height > 2 && heights.every((other) => other === height))
    unreadable(`it seems to hold ${heights.length} boards: give one, with no blank line in it`);
  note('the rows before and after a blank line are read as one board');
}

function rulesOf({ rowLabels, colLabels }: Labelling, note: Note): Rules {
  if (rowLabels?.first === 1 && colLabels?.first === 0)
    unreadable(
      'row 0 of its last board is missing, since the columns are labelled from 0: add it, or label both alike',
    );
  if (!rowLabels !== !colLabels)
    note(
      `the count along its ${rowLabels ? 'side' : 'top or bottom'} is read as labels, and not as tiles`,
    );
  if (rowLabels?.first === 0 && (rowLabels.reversed || rowLabels.length === 1)) return 'assignment';
  if ([rowLabels, colLabels].some((labels) => labels && (labels.first !== 1 || labels.reversed)))
    note('the answer counts rows and columns from 1 at the top left, unlike its labels');
  return 'classic';
}
