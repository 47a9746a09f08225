import { balance, type Balance } from './balance.ts';
import type { Budget } from './budget.ts';
import { cellsOf, splitFrontier, type Clue } from './frontier.ts';
import { cellsIn, OFF_BOARD, UNKNOWN, type Knowledge } from './knowledge.ts';
import { mapped } from './lists.ts';
import { Tally } from './tally.ts';

/** The unknown cells of a board, and the mines among them. */
export interface Totals {
  readonly unknownCount: number;
  readonly minesLeft: number;
}

export interface CountedClues {
  readonly tallies: readonly Tally[];
  /** The clues of the components that were too much to count. */
  readonly uncounted: readonly Clue[];
}

/**
 * The risk of every unknown cell. Uncounted clues are left out, and their cells taken as outside.
 * That only adds layouts, so what is certain in a survey is certain even if it is not exact.
 */
export interface Survey extends CountedClues, Balance {
  /** For each tally, the risk of each group. */
  readonly risks: readonly (readonly number[])[];
}

export const STEPS_PER_CLUE = 20;
/** Past this many steps, only the latest tally keeps its graph, so the graphs do not add up. */
const STEPS_KEPT = 200_000;

/** Counts the components of some clues, the small ones first. */
export function countClues(clues: readonly Clue[], budget: Budget): CountedClues {
  const tallies: Tally[] = [];
  const uncounted: Clue[] = [];
  if (!budget.afford(STEPS_PER_CLUE * clues.length)) return { tallies, uncounted: clues };
  let steps = 0;
  for (const component of splitFrontier(clues).sort((a, b) => a.size - b.size)) {
    if (steps > STEPS_KEPT) tallies.at(-1)!.shed();
    const tally = Tally.of(component, budget.share(0.75));
    steps += tally?.steps ?? 0;
    if (tally) tallies.push(tally);
    else for (const clue of component.clues) uncounted.push(clue);
  }
  return { tallies, uncounted };
}

/** Brings in the mine total. Gives nothing if no layout fits. */
export function survey(
  { tallies, uncounted }: CountedClues,
  { unknownCount, minesLeft }: Totals,
  budget: Budget,
): Survey | undefined {
  const outside = tallies.reduce((rest, { component }) => rest - component.size, unknownCount);
  const balanced = balance(tallies, outside, minesLeft, budget);
  if (!balanced) return undefined;
  const { exact, shares, outsideRisk, logLayouts } = balanced;
  const risks = mapped(tallies, (tally, n) => tally.risks(shares[n]!));
  return {
    exact: exact && uncounted.length === 0,
    tallies,
    uncounted,
    shares,
    risks,
    outsideRisk,
    logLayouts,
  };
}

/** Visits each counted cell. Without `risks`, they are those that hold whatever the total is. */
export function forEachRisk(
  { tallies, risks }: CountedClues & Partial<Survey>,
  visit: (cell: number, risk: number) => void,
): void {
  tallies.forEach((tally, n) => {
    if (tally.logWays.length === 0) return;
    const own = risks?.[n] ?? tally.certainties();
    tally.component.groups.forEach(({ cells }, group) => {
      for (const cell of cells) visit(cell, own[group]!);
    });
  });
}

/** The unknown cells that are in no tally. */
export function outsideCells(knowledge: Knowledge, { tallies }: CountedClues): number[] {
  const states = knowledge.states.slice();
  for (const { component } of tallies)
    for (const cell of cellsOf(component)) states[cell] = OFF_BOARD;
  return cellsIn(states, UNKNOWN);
}
