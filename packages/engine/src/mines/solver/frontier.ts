import { appended, filled, mapped } from './lists.ts';

/** Exactly `mines` of `cells` are mined. */
export interface Clue {
  /** Where its number stands. */
  readonly cell: number;
  readonly mines: number;
  readonly cells: readonly number[];
}

/** Cells that touch the same clues, and so share one risk. */
export interface Group {
  readonly cells: readonly number[];
  /** Places in the component's list of clues. */
  readonly clues: number[];
}

/** Clues that are joined by the cells they share. Only the mine total ties it to other components. */
export interface Component {
  readonly clues: readonly Clue[];
  /** In an order that keeps few clues half finished at a time. */
  readonly groups: readonly Group[];
  /** The number of its cells. */
  readonly size: number;
}

/** How many of the half-finished clues are compared to choose the next. */
const CHOICES = 32;

/** Splits clues into components. */
export function splitFrontier(clues: readonly Clue[]): Component[] {
  const groupsOf = groupCells(clues);
  const unswept = mapped(groupsOf, (groups) => groups.length);
  const places = filled(clues.length, -1);
  const components: Component[] = [];

  for (let first = 0; first < clues.length; first++) {
    if (places[first] !== -1) continue;
    const own = [clues[first]!];
    const groups: Group[] = [];
    let size = 0;
    places[first] = 0;
    // The clues from `done` on are half finished. The one that is nearest to its end goes next.
    const begun = [first];
    for (let done = 0; done < begun.length; done++) {
      let best = done;
      for (let n = done + 1; n < begun.length && n < done + CHOICES; n++)
        if (unswept[begun[n]!]! < unswept[begun[best]!]!) best = n;
      const next = begun[best]!;
      for (let n = best; n > done; n--) begun[n] = begun[n - 1]!;

      for (const group of groupsOf[next]!) {
        if (group.swept) continue;
        group.swept = true;
        groups.push(group);
        size += group.cells.length;
        for (let n = 0; n < group.clues.length; n++) {
          const clue = group.clues[n]!;
          unswept[clue]!--;
          if (places[clue] === -1) {
            places[clue] = own.push(clues[clue]!) - 1;
            begun.push(clue);
          }
          group.clues[n] = places[clue]!;
        }
      }
    }
    // The copies have no room to spare.
    components.push({ clues: own.slice(), groups: groups.slice(), size });
  }
  return components;
}

/** Until a group is swept, its `clues` are places in the list of all clues. */
interface Draft extends Group {
  cells: readonly number[];
  swept: boolean;
}

/** The groups of each clue. */
function groupCells(clues: readonly Clue[]): Draft[][] {
  const cluesOf = new Map<number, number[]>();
  clues.forEach(({ cells }, clue) => {
    const alone = [clue];
    for (const cell of cells) {
      const touching = cluesOf.get(cell);
      cluesOf.set(cell, touching ? appended(touching, clue) : alone);
    }
  });

  const groupsOf = mapped(clues, (): Draft[] => []);
  cluesOf.forEach((touching, cell) => {
    for (const group of groupsOf[touching[0]!]!) {
      if (!areEqual(group.clues, touching)) continue;
      group.cells = appended(group.cells, cell);
      return;
    }
    const group = { cells: [cell], clues: touching, swept: false };
    for (const clue of touching) groupsOf[clue] = appended(groupsOf[clue]!, group);
  });
  return groupsOf;
}

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let n = 0; n < a.length; n++) if (a[n] !== b[n]) return false;
  return true;
}

export function cellsOf({ groups }: Component): number[] {
  const cells: number[] = [];
  for (const group of groups) cells.push(...group.cells);
  return cells;
}
