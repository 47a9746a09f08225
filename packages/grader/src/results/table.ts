// A CSV file as people and their spreadsheets save it: with any separator, and with a title or
// empty rows around the table.
import { readText } from '@tilegames/console/files';
import { Stop } from '@tilegames/console/trouble';
import { CsvError, parse, type Info } from 'csv-parse/sync';

const SEPARATORS = [',', ';', '\t'];
const MAX_LINES_ABOVE = 20;

export interface Row {
  readonly line: number;
  /** One for each heading, without the `'` that keeps a text from being taken for a formula. */
  readonly cells: string[];
}

export interface Table {
  readonly file: string;
  readonly separator: string;
  readonly headings: readonly string[];
  readonly rows: Row[];
}

/** What is left of a name or a heading without its case, accents, spaces and punctuation. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

/** A spreadsheet takes an id for a number, and so drops its zeros or adds some after a point. */
export function plainId(id: string): string {
  return id
    .trim()
    .normalize()
    .replace(/^'?0*(\d+)([.,]0+)?$/, '$1');
}

/** With a decimal point or a decimal comma. */
export function numberIn(cell: string): number | undefined {
  const text = cell.trim().replace('−', '-').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d\d?)?$/i.test(text) ? Number(text) : undefined;
}

/** The number of the column with this heading, or -1. */
export function columnOf({ headings }: Pick<Table, 'headings'>, heading: string): number {
  const exact = headings.indexOf(heading);
  return exact < 0 ? headings.findIndex((each) => plain(each) === plain(heading)) : exact;
}

export function troubleAt({ file }: Pick<Table, 'file'>, line: number, message: string): Stop {
  return new Stop(2, `${file}:${line}: ${message}`);
}

/** Gives nothing if no row near the top is one of headings. */
export function readTable(
  file: string,
  areHeadings: (cells: string[]) => boolean,
  text = readText(file),
): Table | undefined {
  const lines = text.split('\n');
  for (const [above, line] of lines.slice(0, MAX_LINES_ABOVE).entries()) {
    const separator = SEPARATORS.find((each) =>
      areHeadings(line.split(each).map((cell) => cell.replaceAll('"', '').trim())),
    );
    if (separator === undefined) continue;
    const [head, ...rows] = rowsOf(file, lines.slice(above).join('\n'), separator, above);
    const headings = head!.cells.map((cell) => cell.trim());
    const table = { file, separator, headings };
    const filled = rows.filter(({ cells }) => cells.some((cell) => cell.trim()));
    return { ...table, rows: filled.map((row) => fitted(row, table, filled)) };
  }
  return undefined;
}

function rowsOf(file: string, text: string, delimiter: string, linesAbove: number): Row[] {
  const rows: Row[] = [];
  let line = linesAbove + 1;
  const add = (cells: string[], { lines }: Info): undefined => {
    rows.push({ line, cells: cells.map((cell) => cell.replace(/^'(?=[=+\-@])/, '')) });
    line = linesAbove + lines + 1;
  };
  try {
    const lenient = { relax_column_count: true, relax_quotes: true };
    parse(text, { ...lenient, delimiter, on_record: add });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw troubleAt({ file }, line, 'a quote is opened here, and never closed');
  }
  return rows;
}

/** A cell too many would shift the others, unless it is an empty one that every row has. */
function fitted({ line, cells }: Row, table: Omit<Table, 'rows'>, all: readonly Row[]): Row {
  const { headings, separator } = table;
  const extra = cells.slice(headings.length);
  if (extra.length > 0 && (extra.join('').trim() || all[0]!.cells.length !== cells.length)) {
    const advice = `put quotes round a cell that has "${separator}" in it`;
    throw troubleAt(table, line, `this row has more cells than there are headings; ${advice}`);
  }
  return { line, cells: headings.map((_, column) => cells[column] ?? '') };
}
