import { srand } from '../../rand.ts';
import type { Budget } from './budget.ts';
import { cellsOf } from './frontier.ts';
import type { Knowledge } from './knowledge.ts';
import { listLayouts } from './layouts.ts';
import { outsideCells, type Survey } from './survey.ts';
import type { Tally } from './tally.ts';

const MOST_LAYOUTS = 1000;
/** This also bounds the depth of the recursion. */
const MOST_CELLS = 100;
const MINE = 9;
/** How many looks at one cell of one layout make a step. */
const LOOKS_PER_STEP = 16;

/**
 * The guess that wins most often, by a complete search: of the whole board if few layouts remain,
 * or else of a pocket that the rest of the board has no bearing on.
 */
export function searchEndgame(
  knowledge: Knowledge,
  surveyed: Survey,
  budget: Budget,
): number | undefined {
  const { tallies, logLayouts } = surveyed;
  const search = (parts: readonly Tally[], rest: number[], mines: number): number | undefined => {
    const cells = [...parts.flatMap(({ component }) => cellsOf(component)), ...rest];
    const layouts = cells.length <= MOST_CELLS && listLayouts(parts, cells, mines, budget);
    if (!layouts) return undefined;
    const best = new EndgameSearch(
      numbersIn(knowledge, cells, layouts),
      layouts.length,
      budget,
    ).best();
    return best === undefined ? best : cells[best];
  };

  if (logLayouts <= Math.log(MOST_LAYOUTS))
    return search(tallies, outsideCells(knowledge, surveyed), knowledge.minesLeft);
  for (const tally of tallies) {
    if (tally.logWays.length > 1 || tally.logWays[0]! > Math.log(MOST_LAYOUTS)) continue;
    const cells = new Set(cellsOf(tally.component));
    const isShut = (cell: number): boolean =>
      knowledge.unknownAround(cell).every((other) => cells.has(other));
    const best = [...cells].every(isShut) ? search([tally], [], tally.fewest) : undefined;
    if (best !== undefined) return best;
  }
  return undefined;
}

/** For each cell, what it would show in each layout, leaving out the mines that are known. */
function numbersIn(knowledge: Knowledge, cells: number[], layouts: number[][]): Uint8Array[] {
  return cells.map((cell, place) => {
    const around = knowledge.unknownAround(cell).map((other) => cells.indexOf(other));
    const numbers = new Uint8Array(layouts.length);
    layouts.forEach((mines, layout) => {
      if (mines[place]) numbers[layout] = MINE;
      else for (const other of around) numbers[layout]! += mines[other]!;
    });
    return numbers;
  });
}

/** Cells and layouts are places in the table of numbers. */
class EndgameSearch {
  readonly #numbers: readonly Uint8Array[];
  readonly #budget: Budget;
  /** A set of layouts is known by the sum of their tags. A clash could only spoil a guess. */
  readonly #tags: number[];
  /** The wins of each set that has been searched, or if negative, a bound on them. */
  readonly #known = new Map<number, number>();

  constructor(numbers: readonly Uint8Array[], layouts: number, budget: Budget) {
    this.#numbers = numbers;
    this.#budget = budget;
    const { next } = srand(1);
    this.#tags = Array.from({ length: layouts }, () => next() * 2048 + (next() % 2048));
  }

  /** Gives nothing if no cell can tell anything, or the budget runs out. */
  best(): number | undefined {
    const { cell } = this.#choose([...this.#tags.keys()], [...this.#numbers.keys()], 0);
    return this.#budget.spent ? undefined : cell;
  }

  /** In how many of the layouts the best play wins. Up to `toBeat`, it is only an upper bound. */
  #wins(layouts: readonly number[], cells: readonly number[], toBeat: number): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (const layout of layouts) key += this.#tags[layout]!;
    const known = this.#known.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);
    const { wins } = this.#choose(layouts, cells, toBeat);
    this.#known.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  #choose(
    layouts: readonly number[],
    cells: readonly number[],
    toBeat: number,
  ): { cell: number | undefined; wins: number } {
    // If no cell can tell layouts apart, all that is left is to bet on one of them.
    const best = { cell: undefined as number | undefined, wins: 1 };
    if (!this.#budget.spend(10 + (layouts.length * cells.length) / LOOKS_PER_STEP)) return best;

    const telling: { cell: number; safe: number }[] = [];
    for (const cell of cells) {
      const numbers = this.#numbers[cell]!;
      let shown = 0;
      let safe = 0;
      for (const layout of layouts) {
        const number = numbers[layout]!;
        shown |= 1 << number;
        if (number !== MINE) safe++;
      }
      shown &= ~(1 << MINE);
      if (shown & (shown - 1)) telling.push({ cell, safe });
    }
    telling.sort((a, b) => b.safe - a.safe);
    const rest = telling.map(({ cell }) => cell);

    for (const { cell, safe } of telling) {
      const bar = Math.max(toBeat, best.wins);
      // Starts as if every safe layout were won, and gives up once the losses are too many.
      let wins = safe;
      for (const part of safe > bar ? this.#split(layouts, cell) : []) {
        const others = wins - part.length;
        wins = others + this.#wins(part, rest, bar - others);
        if (wins <= bar) break;
      }
      if (wins > best.wins) Object.assign(best, { cell, wins });
      // A safe cell costs nothing, so no other can be better.
      if (safe === layouts.length || safe <= bar) break;
    }
    return best;
  }

  /** The layouts in which a cell is safe, by the number that it shows. */
  #split(layouts: readonly number[], cell: number): number[][] {
    const numbers = this.#numbers[cell]!;
    const parts = new Array<number[] | undefined>(MINE);
    for (const layout of layouts)
      if (numbers[layout] !== MINE) (parts[numbers[layout]!] ??= []).push(layout);
    return parts.filter((part) => part !== undefined).sort((a, b) => b.length - a.length);
  }
}
