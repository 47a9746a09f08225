import type { Clue } from './frontier.ts';
import { MINED, OFF_BOARD, type Knowledge } from './knowledge.ts';
import type { Survey } from './survey.ts';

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

/** The cells whose number would change if mines moved from one list to the other, mines aside. */
function witnesses(
  { around, states }: Knowledge,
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
  return [...changes.keys()].filter(
    (cell) => changes.get(cell) !== 0 && states[cell] !== MINED && states[cell] !== OFF_BOARD,
  );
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
    if (even.length === odd.length && witnesses(knowledge, even, odd).length === 0) return first;
  }
  return undefined;
}

/** Two cells that nothing can tell apart, with at most one mine, are both safe or else a 50/50. */
function findTwins(knowledge: Knowledge, ones: readonly Clue[]): number | undefined {
  for (const { cells } of ones) {
    for (const cell of cells) {
      const isTwin = (other: number): boolean =>
        other > cell && witnesses(knowledge, [cell], [other]).length === 0;
      if (cells.some(isTwin)) return cell;
    }
  }
  return undefined;
}
