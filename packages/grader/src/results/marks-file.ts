// `marks.csv`, in which a person gives marks. The grader adds a row for each new submission, and
// otherwise only reads it.
import { appendFileSync } from 'node:fs';
import { decodeText, readInput } from '@tilegames/console/files';
import { printable, quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import { cannotWrite, hasContent, writeContent } from '../host/output-file.ts';
import type { Marking } from '../model/course.ts';
import { countEach } from '../model/groups.ts';
import { formatCells } from '../reports/csv.ts';
import type { Listing } from './class-list.ts';
import { columnOf, numberIn, plain, plainId, readTable, troubleAt } from './table.ts';
import type { Row, Table } from './table.ts';

const YES_OR_NO: ReadonlyMap<string, boolean> = new Map([
  ...['yes', 'y', 'true', '1'].map((word) => [word, true] as const),
  ...['no', 'n', 'false', '0'].map((word) => [word, false] as const),
]);

/** What a person has said of one submission. An empty cell is left out. */
export interface GivenMarks {
  readonly manual?: ReadonlyMap<string, number | undefined>;
  readonly late?: boolean | undefined;
  readonly adjust?: number | undefined;
  readonly comment?: string;
}

export class MarksFile {
  readonly warnings: string[] = [];
  readonly #file: string;
  readonly #manual: Marking['manual'];
  readonly #listings: readonly Listing[];
  readonly #ids: ReadonlyMap<Listing, string>;
  readonly #table: Table | undefined;
  readonly #given = new Map<string, GivenMarks & { readonly line: number }>();

  /** Reads the file, if it is there. A mistake in it is exit 2, with its line. */
  constructor(file: string, manual: Marking['manual'], listings: readonly Listing[]) {
    this.#file = file;
    this.#manual = manual;
    this.#listings = listings;
    this.#ids = idsOf(listings);
    if (!hasContent(file)) return;

    const table = readTable(
      file,
      (headings) => headings.length > 1 && columnOf({ headings }, 'id') >= 0,
    );
    if (!table) throw new Stop(2, `${file} has no row of headings: ${this.#headings.join(', ')}`);
    this.#table = table;
    this.#checkColumns(table);
    const find = finderFor(table, this.#ids);
    for (const row of table.rows) {
      const { key, name } = find(row);
      const earlier = this.#given.get(key)?.line;
      if (earlier) throw troubleAt(table, row.line, `${name} has a row on line ${earlier} already`);
      this.#given.set(key, { ...marksIn(table, row, manual), line: row.line });
    }
  }

  of({ key }: Listing): GivenMarks {
    return this.#given.get(key) ?? {};
  }

  /** New rows go at the end, in the columns, separator and encoding that the file was saved with. */
  addMissingRows(): void {
    const { headings = this.#headings, separator = ',' } = this.#table ?? {};
    const rows = this.#listings
      .filter(({ key }) => !this.#given.has(key))
      .map((each) => {
        const known = new Map([
          ['id', this.#ids.get(each)!],
          ['name', printable(each.name)],
          ['late', each.owner.late ? 'yes' : 'no'],
        ]);
        return formatCells(
          headings.map((heading) => known.get(plain(heading)) ?? ''),
          separator,
        );
      });
    // Without a byte-order mark, Excel reads the system's old code page, and garbles accents.
    if (!this.#table) writeContent(this.#file, ['\ufeff', formatCells(headings), ...rows]);
    else if (rows.length > 0) append(this.#file, rows.join(''));
  }

  get #headings(): string[] {
    return ['id', 'name', ...Object.keys(this.#manual), 'late', 'adjust', 'comment'];
  }

  #checkColumns(table: Table): void {
    const { file, headings, rows } = table;
    const missing = Object.keys(this.#manual).find((name) => columnOf(table, name) < 0);
    if (missing) throw new Stop(2, `${file} has no column ${quote(missing)}; add one`);
    const read = this.#headings.map((heading) => columnOf(table, heading));
    for (const [column, heading] of headings.entries()) {
      if (read.includes(column) || rows.every(({ cells }) => !cells[column]!.trim())) continue;
      if (this.#headings.some((each) => plain(each) === plain(heading))) {
        throw new Stop(2, `${file} has two columns ${quote(heading)}`);
      }
      this.warnings.push(`the column ${quote(heading)} of ${file} counts for nothing`);
    }
  }
}

/** A submission's id in the download, or else the name of its folder in `work`. */
function idsOf(listings: readonly Listing[]): Map<Listing, string> {
  const own = ({ owner }: Listing): string => printable(owner.students[0]!.id);
  const uses = countEach(listings.map(own));
  return new Map(
    listings.map((each) => [each, (uses.get(own(each)) === 1 && own(each)) || each.key]),
  );
}

function finderFor(table: Table, ids: ReadonlyMap<Listing, string>): (row: Row) => Listing {
  const unique = (wordOf: (listing: Listing) => string): Map<string, Listing> => {
    const uses = countEach([...ids.keys()].map(wordOf));
    const alone = [...ids.keys()].filter((each) => wordOf(each) && uses.get(wordOf(each)) === 1);
    return new Map(alone.map((each) => [wordOf(each), each]));
  };
  const byId = unique((each) => ids.get(each)!);
  const byPlainId = unique((each) => plainId(ids.get(each)!));
  const byName = unique((each) => plain(each.name));

  return ({ line, cells }) => {
    const [id = '', name = ''] = ['id', 'name'].map((each) => cells[columnOf(table, each)]?.trim());
    const found = byId.get(id) ?? byPlainId.get(plainId(id));
    if (!found) {
      const what = id ? `no submission has the id ${quote(id)}` : 'this row has no id';
      throw troubleAt(
        table,
        line,
        `${what}; correct it, or remove the row. For a download of just some students, add --only`,
      );
    }
    // As happens when a spreadsheet sorts one column alone.
    const named = byName.get(plain(name)) ?? found;
    if (named !== found && plain(name) !== plain(found.owner.name)) {
      throw troubleAt(table, line, `the id ${quote(id)} is that of ${found.name}, not of ${name}`);
    }
    return found;
  };
}

function marksIn(table: Table, { line, cells }: Row, manual: Marking['manual']): GivenMarks {
  const cell = (heading: string): string => cells[columnOf(table, heading)]?.trim() ?? '';
  const refuse = (heading: string, expected: string): never => {
    throw troubleAt(table, line, `${heading} is ${quote(cell(heading))}, and must be ${expected}`);
  };
  const markOf = ([name, most]: [string, number]): [string, number | undefined] => {
    const mark = numberIn(cell(name));
    const isValid = !cell(name) || (mark !== undefined && mark >= 0 && mark <= most);
    return [name, isValid ? mark : refuse(name, `a number from 0 to ${most}`)];
  };
  const [late, adjust] = [cell('late').toLowerCase(), cell('adjust')];
  return {
    manual: new Map(Object.entries(manual).map(markOf)),
    late: late ? (YES_OR_NO.get(late) ?? refuse('late', 'yes or no')) : undefined,
    adjust: adjust ? (numberIn(adjust) ?? refuse('adjust', 'a number')) : undefined,
    comment: cell('comment'),
  };
}

function append(file: string, rows: string): void {
  const old = readInput(file);
  const lines = (decodeText(old).endsWith('\n') ? '' : '\n') + rows;
  const text = old.includes('\r') ? lines.replaceAll('\n', '\r\n') : lines;
  const mark = old.toString('hex', 0, 2);
  const bytes = Buffer.from(text, mark === 'fffe' || mark === 'feff' ? 'utf16le' : 'utf8');
  try {
    appendFileSync(file, mark === 'feff' ? bytes.swap16() : bytes);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}
