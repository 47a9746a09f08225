// A gradebook: a table with a row for each student and a column for this assignment's marks. It is
// one that the grader starts, or one that is read: a course system's export, or an earlier one.
import { decodeText } from '@tilegames/console/files';
import { plural, printable, quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Owner } from '../downloads/system.ts';
import { startOf } from '../host/files.ts';
import type { Student } from '../model/results.ts';
import { formatCells } from '../reports/csv.ts';
import { columnOf, numberIn, plain, plainId, readTable, troubleAt } from './table.ts';
import type { Row, Table } from './table.ts';

export type GradebookKind = 'canvas' | 'moodle' | 'general';

const MOODLE_DATE = 'Last modified (grade)';
/** The columns that Canvas and Moodle know a student by, besides their own id. */
const OTHER_IDS = ['SIS User ID', 'SIS Login ID', 'ID number', 'Email address', 'Username'];

/** The headings of each kind. A file is of a kind if it has those that are `needed`. */
const KINDS = {
  canvas: { name: 'Student', id: 'ID', needed: ['Student', 'ID', 'Section'] },
  moodle: { name: 'Full name', id: 'Identifier', needed: ['Identifier', 'Grade'] },
  general: { name: 'name', id: 'id', needed: ['name', 'id', 'score'] },
} satisfies Record<GradebookKind, object>;

const kindWith = (headings: readonly string[]): GradebookKind | undefined =>
  (Object.keys(KINDS) as GradebookKind[]).find((kind) =>
    KINDS[kind].needed.every((heading) => columnOf({ headings }, heading) >= 0),
  );

export interface Person extends Student {
  readonly otherIds: readonly string[];
  /** In Moodle's worksheet for a group assignment. */
  readonly group: string;
  readonly row: Row;
}

/** The kind that the system of a download imports. Without ids, Canvas imports none. */
export function kindFor(owners: readonly Owner[]): GradebookKind {
  if (owners.some(({ system }) => system === 'moodle')) return 'moodle';
  const hasId = owners.some(({ system, students }) => system === 'canvas' && students[0]!.id);
  return hasId ? 'canvas' : 'general';
}

/** Whether a file has just the columns of a gradebook that the grader starts. An export has more. */
export function hasOurColumns(file: string): boolean {
  const [top = ''] = decodeText(startOf(file, 4096) ?? Buffer.alloc(0)).split('\n');
  const headings = top
    .replace(/"[^"]*"/g, plain)
    .split(/[,;\t]/)
    .filter(Boolean);
  const kind = kindWith(headings);
  return kind !== undefined && headings.length === (kind === 'general' ? 3 : 4);
}

export class Gradebook {
  readonly kind: GradebookKind;
  readonly people: Person[] = [];
  /** The most that the assignment is worth, if the file says. */
  readonly maximum: number | undefined;
  readonly #table: Table;
  readonly #markColumn: number;
  /** By their id, or by their name if they have none. */
  readonly #index = new Map<string, Person[]>();

  static start(kind: GradebookKind, title: string, maximum: number): Gradebook {
    const [headings = [], ...rows] = {
      canvas: [
        ['Student', 'ID', 'Section', printable(title)],
        ['Points Possible', '', '', String(maximum)],
      ],
      moodle: [['Identifier', 'Full name', 'Grade', MOODLE_DATE]],
      general: [['name', 'id', 'score']],
    }[kind];
    const table = { file: '', separator: ',', headings };
    return new Gradebook({ ...table, rows: rows.map((cells) => ({ line: 0, cells })) }, title);
  }

  /** `title` picks the assignment's column from a gradebook of Canvas. */
  static read(file: string, title: string): Gradebook {
    const table = readTable(file, (cells) => kindWith(cells) !== undefined);
    if (table) return new Gradebook(table, title);
    const expected =
      "Canvas's export of the gradebook (Student, ID, Section) or Moodle's grading worksheet, " +
      'in English (Identifier, Grade)';
    throw new Stop(2, `${file} has no headings of a gradebook: expected ${expected}`);
  }

  private constructor(table: Table, title: string) {
    this.kind = kindWith(table.headings)!;
    this.#table = table;
    // Canvas has rows about the assignments above those of the students.
    const isPerson = (row: Row): boolean =>
      this.kind === 'general' || this.#cell(row, KINDS[this.kind].id) !== '';
    for (const row of table.rows.filter(isPerson)) this.#enter(row);

    this.#markColumn =
      this.kind === 'canvas'
        ? assignmentColumn(table, title, this.people)
        : columnOf(table, this.kind === 'moodle' ? 'Grade' : 'score');
    const isCanvas = this.kind === 'canvas';
    const column = isCanvas ? this.#markColumn : columnOf(table, 'Maximum Grade');
    const withMaximum = table.rows.find((row) =>
      isCanvas ? !isPerson(row) && /\d/.test(row.cells[column]!) : row.cells[column]?.trim(),
    );
    this.maximum = withMaximum && maximumIn(table, withMaximum, column);
  }

  get heading(): string {
    return this.#table.headings[this.#markColumn]!;
  }

  /** There is nobody if several rows would do. */
  find({ name, id }: Student): Person | undefined {
    const found = this.#index.get(indexOf({ name, id })) ?? [];
    const exact = found.filter((each) => each.id === id && (id || each.name === printable(name)));
    const [only, ...others] = exact.length > 0 ? exact : found;
    return others.length === 0 ? only : undefined;
  }

  add(student: Student): Person {
    const row = { line: 0, cells: this.#table.headings.map(() => '') };
    this.#table.rows.push(row);
    this.setStudent({ row }, student);
    return this.#enter(row);
  }

  setStudent({ row }: Pick<Person, 'row'>, { name, id }: Student): void {
    this.#setCell(row, KINDS[this.kind].name, printable(name));
    const prefix = this.kind === 'moodle' ? 'Participant ' : '';
    this.#setCell(row, KINDS[this.kind].id, prefix + printable(id));
  }

  hasMark({ row }: Person): boolean {
    return row.cells[this.#markColumn]!.trim() !== '';
  }

  /** Moodle goes by the date, so that changes only with the mark. */
  setMark({ row }: Person, mark: number | undefined, now: Date): void {
    if (numberIn(row.cells[this.#markColumn]!) === mark) return;
    row.cells[this.#markColumn] = mark?.toString() ?? '';
    this.#setCell(row, MOODLE_DATE, now.toISOString().replace(/\.\d+/, ''));
  }

  /** With commas between the cells, and so with decimal points, whatever it was read with. */
  *format(): Iterable<string> {
    // Without a byte-order mark, Excel reads the system's old code page, and garbles accents.
    if (this.kind === 'general') yield '\ufeff';
    yield formatCells(this.#table.headings);
    for (const { cells } of this.#table.rows) {
      yield formatCells(cells.map((cell) => cell.replace(/^(-?\d+),(\d\d?|\d{4,})$/, '$1.$2')));
    }
  }

  #enter(row: Row): Person {
    const { name, id } = KINDS[this.kind];
    const person = {
      name: this.#cell(row, name),
      id: this.#cell(row, id).replace(/^participant\s*/i, ''),
      otherIds: OTHER_IDS.map((heading) => this.#cell(row, heading)).filter(Boolean),
      group: this.#cell(row, 'Group'),
      row,
    };
    this.people.push(person);
    this.#index.set(indexOf(person), [...(this.#index.get(indexOf(person)) ?? []), person]);
    return person;
  }

  #cell({ cells }: Row, heading: string): string {
    return cells[columnOf(this.#table, heading)]?.trim() ?? '';
  }

  #setCell({ cells }: Row, heading: string, value: string): void {
    const column = columnOf(this.#table, heading);
    if (column >= 0) cells[column] = value;
  }
}

const indexOf = ({ name, id }: Student): string =>
  id ? `id ${plainId(printable(id))}` : `name ${plainId(printable(name))}`;

/** Canvas heads an assignment's column `TITLE (ID)`. */
function assignmentColumn(table: Table, title: string, people: readonly Person[]): number {
  const { file, headings } = table;
  const columns = [...headings.keys()];
  const titleOf = (column: number): string => headings[column]!.replace(/\s*\(\d+\)$/, '');
  const exact = columns.filter((column) =>
    [titleOf(column), headings[column]].includes(printable(title)),
  );
  const alike = columns.filter((column) => plain(titleOf(column)) === plain(title));
  const assignments = columns.filter((column) => titleOf(column) !== headings[column]);
  // An export with just one assignment, which has no marks yet, can mean no other.
  const isEmpty = (column: number): boolean =>
    people.every(({ row }) => !row.cells[column]!.trim());
  const lone = assignments.length === 1 ? assignments.filter(isEmpty) : [];
  const found = [exact, alike, lone].find((some) => some.length > 0) ?? [];
  if (found.length === 1) return found[0]!;

  const names = (found.length > 0 ? found : assignments).map((column) => headings[column]!);
  const advice =
    names.length > 0 ? `. Make the assignment's title one of: ${names.join(', ')}` : '';
  const count = found.length > 0 ? plural(found.length, 'column') : 'no column';
  throw new Stop(2, `${file} has ${count} for ${quote(title)}${advice}`);
}

function maximumIn(table: Table, { line, cells }: Row, column: number): number | undefined {
  const cell = cells[column]!;
  const maximum = numberIn(cell);
  if (maximum !== undefined && maximum >= 0) return maximum || undefined;
  throw troubleAt(table, line, `the assignment's maximum, ${quote(cell)}, is no number`);
}
