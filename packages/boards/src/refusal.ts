// A reader lists the readings that account for all of its input. Unless there is just one, it refuses.

export const LABELS = ['none', 'rows', 'columns', 'both'] as const;
export type Edges = (typeof LABELS)[number];

/** What the user says of a Minesweeper board, where its text does not. */
export interface ReadOptions {
  /** All the mines, flagged or not. */
  readonly mineCount?: number | undefined;
  readonly labels?: Edges | undefined;
  /** Such as `x=concealed,/=0`. */
  readonly signs?: string | undefined;
}

/** One way out of a refusal: read again, with these options laid over the ones that were given. */
export interface Choice {
  /** Such as `"x" as a mine`. */
  readonly label: string;
  readonly options: ReadOptions;
}

/** The message gives the cause, and names no flag, so that a page can show it too. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
  readonly choices: readonly Choice[];

  constructor(message: string, choices: readonly Choice[] = []) {
    super(message);
    this.choices = choices;
  }
}

export function refuse(message: string, choices?: readonly Choice[]): never {
  throw new Unreadable(message, choices);
}

/** The readings of all the ways that work. If none does, throws the fault of the first, as `tell` words it. */
export function tryEach<Way, Reading>(
  ways: readonly Way[],
  read: (way: Way) => readonly Reading[],
  tell = (message: string): string => message,
): Reading[] {
  let fault: Unreadable | undefined;
  const readings = ways.flatMap((way) => {
    try {
      return read(way);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      fault ??= error;
      return [];
    }
  });
  if (readings.length > 0) return readings;
  return refuse(tell(fault?.message ?? 'it holds no board'), fault?.choices);
}

/** The first of the items that have the same key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const keys = items.length > 1 ? items.map(keyOf) : [0];
  return items.filter((_, n) => keys.indexOf(keys[n]) === n);
}
