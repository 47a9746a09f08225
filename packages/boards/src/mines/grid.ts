// Reads a grid of signs. A reading is one way to cut the rows into cells, to take labels off the
// edges, and to give each sign a meaning. All are tried, and just one must be left.
import { plural } from '@tilegames/console/text';
import { refuse, tryEach, Unreadable, type ReadOptions, type Tried } from '../refusal.ts';
import { labelFault, labellingsOf, type Labelling } from '../text/labels.ts';
import { cite, skippedNotes, wordsOf, type Line } from '../text/lines.ts';
import { isEmpty, tablesOf } from '../text/table.ts';
import { ALL_TILES, labelsOf, onlyOne, type Reading } from './ambiguity.ts';
import { checkSides, sidesOf, type Board } from './board.ts';
import { headingOf, MINES_LEFT, OURS, SIZE_LINE, type Heading } from './heading.ts';
import { interpret } from './meanings.ts';
import type { Sheet } from './sheet.ts';
import type { Signs } from './signs.ts';
import { doubtfulLines, holdsRow, mayBeSeveral, rowsAmong } from './surroundings.ts';

const isPossible = (reading: Reading): boolean => reading.isPossible;

export function readGrid(lines: readonly Line[], signs: Signs, options: ReadOptions): Board {
  const { rows, text } = rowsAmong(lines, signs.tilesIn);
  const readRows = (from: readonly Line[]): Tried<Reading> =>
    tryEach(sizeLines(from, signs, options), (size) => {
      const body = from.filter((line) => !size.includes(line));
      return readingsOf(body, headingOf([...text, ...size], options.mineCount), signs, options);
    });
  const { readings, faults } = readRows(rows);
  for (const line of options.labels ? [] : doubtfulLines(rows, signs)) {
    const others = readRows(rows.filter((other) => other !== line)).readings;
    if (others.some(isPossible) || (others.length > 0 && !readings.some(isPossible)))
      refuse(
        `${cite(line)} could be tiles or a title: if it is no row, remove it`,
        readings.length > 0 ? [ALL_TILES] : [],
      );
  }
  if (readings.length === 0) throw faults[0]!;
  const { board, labelling } = onlyOne(readings, signs, options);

  const { rowLabels, colLabels } = labelling;
  if (!rowLabels && mayBeSeveral(rows, sidesOf(board).rows))
    refuse('it seems to hold several boards: give one, with no blank line in it');
  const skipped = text.filter((line) => !OURS.test(line.text) && !MINES_LEFT.test(line.text));
  const row = skipped.find((line) => holdsRow(line.text, rows, sidesOf(board).cols, signs.tilesIn));
  if (row)
    refuse(
      `${cite(row)} has both tiles and words: remove the words if it is a row, or else the line`,
    );

  const notes = [...skippedNotes(skipped), ...(board.notes ?? [])];
  const isRecounted = [rowLabels, colLabels].some(
    (run) => run && (run.first !== 1 || run.reversed),
  );
  if (isRecounted && board.rules === 'classic')
    notes.push('the answer counts rows and columns from 1 at the top left');
  return { ...board, notes };
}

/** The first line may be a size, a row, or either. Each way is the list of lines that give a size. */
function sizeLines(rows: readonly Line[], { tilesIn }: Signs, { labels }: ReadOptions): Line[][] {
  const [first, second, ...rest] = rows.filter(({ text }) => text.trim());
  if (!first || !second || !SIZE_LINE.test(first.text)) return [[]];
  const [width, next] = [first, second].map(
    ({ text }) => wordsOf(text).flatMap((word) => tilesIn(word) ?? word).length,
  );
  if (width !== next) return [[first], []];
  if (labels === 'none') return [[]];
  // `3x3` over three rows is their size, though an x can be a flag.
  return first.text
    .split(/[x×]/i)
    .slice(0, 2)
    .includes(`${rest.length + 1}`) && rest.length > 0
    ? [[first]]
    : [[], [first]];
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
    [...labellingsOf(rows)].flatMap((labelling) =>
      isAllowed(labelling, options) ? { labelling, spaced } : [],
    ),
  );
  const { readings, faults } = tryEach(ways, ({ labelling, spaced }) => {
    const { rowLabels, colLabels } = labelling;
    const sheet = sheetOf(labelling, signs);
    if (rowLabels?.first === 1 && colLabels?.first === 0 && !options.labels)
      refuse('row 0 is missing, since the columns are labelled from 0', [
        { label: 'it as it is', options: { labels: 'both' } },
      ]);
    const runsUp = rowLabels?.first === 0 && (rowLabels.reversed || rowLabels.length === 1);
    const rules = runsUp ? 'assignment' : 'classic';
    return interpret(sheet, { ...heading, signs, rules, spaced, mayBeLost: !!colLabels }).map(
      (found) => ({ ...found, labelling }),
    );
  });
  if (readings.some(isPossible)) return readings;

  // Damaged labels make an impossible board or an uneven one, but they are the cause.
  const areWhole = options.labels === 'none' || (ways[0] && labelsOf(ways[0].labelling) === 'both');
  const broken = !areWhole && labelFault(tables[0]!.rows);
  if (broken) refuse(broken, readings.length > 0 ? [ALL_TILES] : []);
  if (readings.length > 0) return readings;
  throw (
    faults[0] ?? new Unreadable('no edge counts from 0, 1 or A, where it is said to have labels')
  );
}

/** Unless the user says so, too short a count is no labels, and nor is a bullet that is also a tile. */
function isAllowed(labelling: Labelling, options: ReadOptions): boolean {
  const { rows, rowLabels, colLabels, labels } = labelling;
  if (options.labels) return options.labels === labelsOf(labelling);
  if (rowLabels?.first === 'bullet')
    return !colLabels && !rows.some(({ cells }) => cells.includes(labels[0]!));
  const length = Math.max(rowLabels?.length ?? 0, colLabels?.length ?? 0);
  const hasFreeCorner =
    rowLabels && colLabels && labels.filter(Boolean).length === rowLabels.length + colLabels.length;
  return (
    length === 0 ||
    length > (hasFreeCorner ? Number(labels.includes('')) : 2) ||
    labels.some((label) => /\w:|\\/.test(label))
  );
}

/** Every cell has to be a sign, and every row as long as the others. */
function sheetOf({ rows, colLabels }: Labelling, signs: Signs): Sheet {
  const sheet = rows.map(({ number, cells }) => cells.map((cell) => signs.signIn(cell, number)));
  const widths = sheet.filter((row) => !isEmpty(row)).map(({ length }) => length);
  const count = (width: number): number => widths.filter((other) => other === width).length;
  const cols =
    colLabels?.length ?? [...new Set(widths)].sort((a, b) => count(b) - count(a))[0] ?? 0;
  checkSides({ rows: widths.length, cols: cols - 1 });
  return sheet.map((row, n) => {
    if (row.length === cols) return row;
    // An empty row may be shorter, and a separator may end only some of the lines.
    if (row.length > 0 && isEmpty(row.length > cols ? row.slice(cols) : row))
      return Array.from({ length: cols }, (_, col) => row[col] ?? '');
    return refuse(
      `line ${rows[n]!.number} has ${plural(row.length, 'tile')}, where ${cols} should be`,
    );
  });
}
