// Reads a grid of signs. A reading is one way to take each line, to cut the rows into cells, to take
// labels off the edges, and to give each sign a meaning. All are tried, and just one must be left.
import { plural } from '@tilegames/console/text';
import {
  distinct,
  refuse,
  tryEach,
  Unreadable,
  type Choice,
  type ReadOptions,
} from '../refusal.ts';
import { labelFault, labellingsOf, type Labelling } from '../text/labels.ts';
import { cite, skippedNotes, wordsOf, type Line } from '../text/lines.ts';
import { isEmpty, tablesOf, type Table } from '../text/table.ts';
import { checkSides, sidesOf, type Board } from './board.ts';
import { headingOf, MINES_LEFT, OURS, SIZE_LINE, type Heading } from './heading.ts';
import { interpret, type Interpretation } from './meanings.ts';
import type { Sheet } from './sheet.ts';
import { signChoice, unknownSign, type Meaning, type Signs } from './signs.ts';
import { doubtfulLines, holdsRow, mayBeSeveral, rowsAmong } from './surroundings.ts';

type Labels = NonNullable<ReadOptions['labels']>;

interface Reading extends Interpretation {
  readonly labels: Labels;
  /** Whether its labels could all be clues. Then they may be a board with a slip in it. */
  readonly hasClueLabels: boolean;
}

const LABELS_IN_WORDS: Readonly<Record<Labels, string>> = {
  none: 'no labels',
  rows: 'labelled rows',
  columns: 'labelled columns',
  both: 'labelled rows and columns',
};
const ALL_TILES: Choice = { label: 'all of it as tiles', options: { labels: 'none' } };

export function readGrid(lines: readonly Line[], signs: Signs, options: ReadOptions): Board {
  const { rows, text } = rowsAmong(lines, signs.tilesIn);
  checkShape(rows, signs);
  const readingsOf = (from: readonly Line[]): ReturnType<typeof tryEach<unknown, Reading>> =>
    tryEach(withAndWithoutSize(from, signs, options), ([size, body]) =>
      readLines(body, headingOf([...text, ...size]), signs, options),
    );
  const { readings, faults } = readingsOf(rows);

  for (const line of options.labels ? [] : doubtfulLines(rows, (sign) => signs.given.has(sign))) {
    if (
      readingsOf(rows.filter((other) => other !== line)).readings.some(
        ({ isPossible }) => isPossible,
      )
    )
      refuse(
        `${cite(line)} is written in the signs of tiles, but may be no row: if it is none, remove it`,
        readings.length > 0 ? [ALL_TILES] : [],
      );
  }
  if (readings.length === 0) throw faults[0]!;
  const { board, labels } = onlyOne(readings, options);

  const { rows: height, cols } = sidesOf(board);
  const filled = rows.filter((line) => line.text.trim());
  if (
    labels === 'none' &&
    filled.length === height &&
    mayBeSeveral(rows) &&
    !headingOf(text).hasSize
  )
    refuse('it seems to hold several boards: give one, with no blank line in it');
  const skipped = text.filter((line) => !OURS.test(line.text) && !MINES_LEFT.test(line.text));
  const isJoined = filled.some((line) =>
    wordsOf(line.text).some((word) => signs.tilesIn(word)?.[1]),
  );
  const row = skipped.find((line) => holdsRow(line.text, cols, isJoined, signs.tilesIn));
  if (row)
    refuse(
      `${cite(row)} has both tiles and words: remove the words if it is a row, or else the line`,
    );
  return { ...board, notes: [...skippedNotes(skipped), ...(board.notes ?? [])] };
}

/** Refuses what is not worth cutting into cells. Labels and a size may stand around the tiles. */
function checkShape(rows: readonly Line[], { tilesIn }: Signs): void {
  const filled = rows.filter(({ text }) => wordsOf(text).length > 0);
  const { number, text } = filled[0]!;
  const words = wordsOf(text);
  if (filled.length > 1) checkSides({ rows: filled.length - 3, cols: words.length - 2 });
  else if (/[/;|]/.test(text) || words.length === 1) return;
  else if (
    /^\s*[[{(][^\]]*[\]})][,;\s]*$/.test(text) ||
    (!text.includes(',') && words.some((word) => tilesIn(word)?.[1]))
  )
    refuse(
      `line ${number} does not show where its rows end: give a list of rows, or put / between them`,
    );
}

/** The first line may be a size, a row, or either. Each way is the size's line and the rest. */
function withAndWithoutSize(
  rows: readonly Line[],
  { tilesIn }: Signs,
  options: ReadOptions,
): [Line[], readonly Line[]][] {
  const [first, second] = rows.filter(({ text }) => text.trim()) as [Line, Line?];
  if (!second || !SIZE_LINE.test(first.text)) return [[[], rows]];
  const widthOf = ({ text }: Line): number =>
    wordsOf(text).flatMap((word) => tilesIn(word) ?? word).length;
  const sized: [Line[], Line[]] = [[first], rows.slice(rows.indexOf(first) + 1)];
  if (widthOf(first) !== widthOf(second)) return [sized, [[], rows]];
  return options.labels === 'none' && !/9|\d\d/.test(first.text)
    ? [[[], rows]]
    : [[[], rows], sized];
}

function readLines(
  lines: readonly Line[],
  heading: Heading,
  signs: Signs,
  options: ReadOptions,
): Reading[] {
  const all = tablesOf(lines, signs.tilesIn);
  const spaces = signs.given.get('');
  const tables =
    spaces === undefined
      ? all.flatMap(withAndWithoutIndent)
      : [all.at(spaces === 'nothing' ? 0 : -1)!];
  const ways = tables.flatMap((table) =>
    [...labellingsOf(table.rows)]
      .filter((labelling) => isAllowed(labelling, signs, options))
      .map((labelling) => ({ ...labelling, spaced: !!table.spaced })),
  );
  const { readings, faults } = tryEach(ways, (way) => {
    const { rowLabels, colLabels, spaced } = way;
    const sheet = sheetOf(way, signs, options);
    if (rowLabels?.first === 1 && colLabels?.first === 0 && !options.labels)
      refuse(
        'row 0 is missing, since the columns are labelled from 0: add it, or label both alike',
        [labelChoice('both', 'it as it is')],
      );
    const rules =
      rowLabels?.first === 0 && (rowLabels.reversed || rowLabels.length === 1)
        ? 'assignment'
        : 'classic';
    const isRecounted =
      rules === 'classic' &&
      [rowLabels, colLabels].some((run) => run && (run.first !== 1 || run.reversed));
    const notes = isRecounted
      ? ['the answer counts rows and columns from 1 at the top left, whatever stands beside them']
      : [];
    return interpret(sheet, {
      options,
      signs,
      heading,
      rules,
      spaced,
      hasColumnLabels: !!colLabels,
    }).map((found) => ({
      ...found,
      board: { ...found.board, notes: [...notes, ...(found.board.notes ?? [])] },
      labels: labelsOf(way),
      hasClueLabels: areClues(way, signs),
    }));
  });
  if (readings.some(({ isPossible, labels }) => isPossible || labels === 'both')) return readings;

  const hasBoth = ways[0] && labelsOf(ways[0]) === 'both';
  const broken = hasBoth || options.labels === 'none' ? undefined : labelFault(tables[0]!.rows);
  const isAboutSign = faults[0]?.message.includes('is no tile') && !/"\d+"/.test(faults[0].message);
  if (broken && !isAboutSign) refuse(broken, readings.length > 0 ? [ALL_TILES] : []);
  if (readings.length > 0) return readings;
  throw (
    faults[0] ??
    new Unreadable(
      `it is said to have ${LABELS_IN_WORDS[options.labels!]}, but no edge counts from 0, 1 or A`,
    )
  );
}

/** Spaces before every row may be tiles, or only an indent. */
function withAndWithoutIndent(table: Table): Table[] {
  const indent = table.spaced
    ? Math.min(
        ...table.rows
          .filter(({ cells }) => !isEmpty(cells))
          .map(({ cells }) => cells.findIndex(Boolean)),
      )
    : 0;
  if (indent === 0 || table.framed) return [table];
  return [
    table,
    {
      ...table,
      rows: table.rows.map(({ number, cells }) => ({ number, cells: cells.slice(indent) })),
    },
  ];
}

function labelsOf({ rowLabels, colLabels }: Labelling): Labels {
  return rowLabels ? (colLabels ? 'both' : 'rows') : colLabels ? 'columns' : 'none';
}

/** No tile in a corner shows more than 3, so a longer count is no edge of a board. */
function areClues({ labels }: Labelling, signs: Signs): boolean {
  const isClue = (label: string): boolean =>
    /^[0-3]$/.test(label) || (/^[^\d*•-]/.test(label) && !!signs.kindOf(label));
  return labels.length > 0 && labels.every(isClue);
}

/** Unless the user says so, two digits are no labels, and nor is a bullet that is also among the tiles. */
function isAllowed(labelling: Labelling, signs: Signs, options: ReadOptions): boolean {
  const { rows, rowLabels, colLabels, labels } = labelling;
  if (options.labels) return options.labels === labelsOf(labelling);
  if (rowLabels?.first === 'bullet')
    return !colLabels && !rows.some(({ cells }) => cells.includes(labels[0]!));
  const hasCorner = rowLabels && colLabels && labels.length > rowLabels.length + colLabels.length;
  if (rowLabels && colLabels && !hasCorner) return true;
  return (
    !areClues(labelling, signs) || Math.max(rowLabels?.length ?? 0, colLabels?.length ?? 0) > 2
  );
}

/** Every cell has to be a sign, and every row as long as the others. */
function sheetOf({ rows, colLabels }: Labelling, signs: Signs, options: ReadOptions): Sheet {
  const sheet = rows.map(({ number, cells }) =>
    cells.map((cell) => {
      if (signs.kindOf(cell)) return cell;
      const tiles = signs.tilesIn(cell);
      if (tiles?.length === 1) return tiles[0]!;
      const odd = /^:\w+:$|\s/.test(cell)
        ? undefined
        : Array.from(cell).find((sign) => !signs.kindOf(sign));
      return unknownSign(number, odd ?? cell, options);
    }),
  );
  const widths = sheet.filter((row) => !isEmpty(row)).map(({ length }) => length);
  const count = (width: number): number => widths.filter((other) => other === width).length;
  const cols = colLabels?.length ?? [...new Set(widths)].sort((a, b) => count(b) - count(a))[0];
  if (cols === undefined) refuse('it holds no board');
  checkSides({ rows: widths.length, cols: cols - 1 });
  return sheet.map((row, n) => {
    if (row.length === cols) return row;
    // An empty row may be shorter, and a separator may end only some of the lines.
    if (row.length > 0 && (isEmpty(row) || (row.length > cols && isEmpty(row.slice(cols)))))
      return Array.from({ length: cols }, (_, col) => row[col] ?? '');
    return refuse(
      `line ${rows[n]!.number} has ${plural(row.length, 'tile')}, where ${cols} should be`,
    );
  });
}

function labelChoice(labels: Labels, label: string): Choice {
  return { label, options: { labels } };
}

/** A position that no game could lead to is still the answer if there is no other: its numbers can then be checked. */
function onlyOne(all: readonly Reading[], options: ReadOptions): Reading {
  const readings = distinct(all, ({ board }) =>
    JSON.stringify('layout' in board ? board.layout : [board.position, board.flags]),
  );
  const possible = readings.filter(({ isPossible }) => isPossible);
  const labelled = readings.filter(({ labels }) => labels === readings[0]!.labels);
  let left = possible.length > 0 ? possible : labelled;
  if (left.every(({ hasClueLabels }) => hasClueLabels))
    left = [...left, ...readings.filter(({ labels }) => labels === 'none')];
  if (left.length === 1) return left[0]!;

  const sizeOf = ({ board }: Reading): string => `${sidesOf(board).rows} by ${sidesOf(board).cols}`;
  const byLabels = distinct(left, ({ labels }) => labels);
  if (byLabels.length > 1) {
    const choices = byLabels.map((reading) =>
      labelChoice(
        reading.labels,
        `it as ${sizeOf(reading)}, with ${LABELS_IN_WORDS[reading.labels]}`,
      ),
    );
    refuse('what stands along its edge could be labels or tiles', choices);
  }
  const meaningOf = ({ key }: Reading, sign: string): Meaning => key.get(sign) ?? 'nothing';
  const open = [...new Set(left.flatMap(({ key }) => [...key.keys()]))].filter(
    (sign) => distinct(left, (reading) => meaningOf(reading, sign)).length > 1,
  );
  if (open.length === 0)
    refuse(
      `it could be ${left.map(sizeOf).join(' or ')}: remove any indent, and any size or labels that look like tiles`,
      options.labels ? [] : [ALL_TILES],
    );
  const choices = left.map((reading) =>
    signChoice(
      open.map((sign) => [sign, meaningOf(reading, sign)]),
      options,
    ),
  );
  return refuse(
    'its signs can be read in more than one way',
    distinct(choices, ({ label }) => label),
  );
}
