import type { Clue } from './frontier.ts';
import { MINED, OFF_BOARD, UNKNOWN, type Knowledge } from './knowledge.ts';
import type { Outlook } from './outlook.ts';
import type { Survey } from './survey.ts';

/** A 50/50 that is less likely than this is not counted. */
const NEGLIGIBLE = 0.002;

/**
 * A cell of a 50/50 that no later move can settle. It has to be guessed some time, and what it
 * shows may save another guess, so the time is now.
 */
export function findFiftyFifty(knowledge: Knowledge, { tallies }: Survey): number | undefined {
  const ones = tallies.flatMap(({ component }) =>
    component.clues.filter(({ mines }) => mines === 1),
  );
  return findChain(knowledge, ones) ?? findTwins(knowledge, ones);
}

/**
 * For each cell, the share of the wins that may be lost to 50/50s which it is part of, or which it
 * would wall in if it were a mine. Surviving a guess there does away with that loss.
 */
export function lossesToFiftyFifties(
  outlook: Outlook,
  riskAt: (cell: number) => number,
): Map<number, number> {
  const { knowledge } = outlook;
  const { states } = knowledge;
  const [right, down] = [1, knowledge.width];
  const swaps = [
    { from: [0], to: [right] },
    { from: [0], to: [down] },
    { from: [0, down + right], to: [right, down] },
  ];
  const unknown = knowledge.cellsThatAre(UNKNOWN);
  const losses = new Map<number, number>();
  for (const { from, to } of swaps) {
    const inside = [...from, ...to];
    const walls = changedBy(knowledge, from, to);
    const mines = [...from, ...walls];
    for (const corner of unknown) {
      if (inside.some((step) => states[corner + step] !== UNKNOWN)) continue;
      if (roughChance(outlook, riskAt, corner, mines) < NEGLIGIBLE) continue;
      const at = (steps: number[]): number[] =>
        steps.map((step) => corner + step).filter((cell) => states[cell] === UNKNOWN);
      // Each such layout has a twin with the mines swapped, and only one of the two can be won.
      const lost = outlook.chanceOf(at(mines), at(to));
      for (const cell of at([...inside, ...walls]))
        losses.set(cell, (losses.get(cell) ?? 0) + lost / (1 - lost));
    }
  }
  return losses;
}

/** About the most that the chance can be of a mine at each step from a cell, if that is on the board. */
function roughChance(
  outlook: Outlook,
  riskAt: (cell: number) => number,
  origin: number,
  steps: readonly number[],
): number {
  let onFrontier = 1;
  let outside = 1;
  for (const step of steps) {
    const cell = origin + step;
    if (isBlind(outlook.knowledge, cell)) continue;
    if (outlook.isOnFrontier(cell)) onFrontier = Math.min(onFrontier, riskAt(cell));
    else if (outlook.knowledge.states[cell] === UNKNOWN) outside *= outlook.now.outsideRisk;
    else return 0;
  }
  return onFrontier * outside;
}

/** Whether a cell will never show a number. */
function isBlind({ states }: Knowledge, cell: number): boolean {
  return states[cell] === MINED || states[cell] === OFF_BOARD;
}

/** The other cells around which the count would change if mines moved from one list to the other. */
function changedBy(
  { around }: Knowledge,
  from: readonly number[],
  to: readonly number[],
): number[] {
  const changes = new Map<number, number>();
  const add = (cells: readonly number[], change: number): void => {
    for (const cell of cells)
      for (const step of around) changes.set(cell + step, (changes.get(cell + step) ?? 0) + change);
  };
  add(from, -1);
  add(to, 1);
  for (const cell of [...from, ...to]) changes.delete(cell);
  return [...changes.keys()].filter((cell) => changes.get(cell) !== 0);
}

/** Whether no number could tell mines on one list from mines on the other. */
function lookAlike(knowledge: Knowledge, from: readonly number[], to: readonly number[]): boolean {
  return changedBy(knowledge, from, to).every((cell) => isBlind(knowledge, cell));
}

/** Clues with one mine in two cells link up into chains, where every other cell is mined. */
function findChain(knowledge: Knowledge, ones: readonly Clue[]): number | undefined {
  const links = new Map<number, number[]>();
  for (const { cells } of ones) {
    if (cells.length !== 2) continue;
    cells.forEach((cell, n) => links.set(cell, [...(links.get(cell) ?? []), cells[1 - n]!]));
  }

  const seen = new Set<number>();
  for (const first of links.keys()) {
    if (seen.has(first)) continue;
    const even: number[] = [];
    const odd: number[] = [];
    const chain = new Map([[first, even]]);
    for (const [cell, side] of chain) {
      seen.add(cell);
      side.push(cell);
      for (const next of links.get(cell)!) chain.set(next, side === even ? odd : even);
    }
    if (even.length === odd.length && lookAlike(knowledge, even, odd)) return first;
  }
  return undefined;
}

/** Two cells that nothing can tell apart, with at most one mine, are both safe or else a 50/50. */
function findTwins(knowledge: Knowledge, ones: readonly Clue[]): number | undefined {
  for (const { cells } of ones) {
    for (const cell of cells) {
      const isTwin = (other: number): boolean =>
        other > cell && lookAlike(knowledge, [cell], [other]);
      if (cells.some(isTwin)) return cell;
    }
  }
  return undefined;
}
