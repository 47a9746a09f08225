import type { Budget } from './budget.ts';
import { isCertain } from './chance.ts';
import { fewestClues, nearestFirst } from './fewest-clues.ts';
import type { Clue } from './frontier.ts';
import { REVEALED, type Deduction, type Knowledge } from './knowledge.ts';
import { countClues, forEachRisk, outsideCells, survey } from './survey.ts';

export interface Proof extends Deduction {
  readonly kind: 'single' | 'pair' | 'chain' | 'total';
}

/** How many goals get a proof of their own, to choose the shortest from. */
const GOALS_TRIED = 24;

/**
 * The simplest deduction that decides one of the `goals`, which are cells that are known to be
 * certain. Of two that are as simple, one that gives a tile to reveal is the better.
 * Gives nothing if the budget runs out first.
 */
export function simplestProof(
  knowledge: Knowledge,
  goals: readonly number[],
  budget: Budget,
): Proof | undefined {
  const revealed = knowledge.cellsThatAre(REVEALED);
  const wanted = new Set(goals);
  const best = (kind: Proof['kind'], found: Iterable<Deduction | undefined>): Proof | undefined => {
    let first: Deduction | undefined;
    for (const next of found) {
      if (!next || (first && effort(first) <= effort(next))) continue;
      if ([...next.safe, ...next.mined].some((cell) => wanted.has(cell))) first = next;
    }
    return first && { kind, ...first };
  };
  function* each(rule: (cell: number) => Deduction | undefined): Iterable<Deduction | undefined> {
    for (const cell of revealed) yield rule(cell);
  }
  const singles = each((cell) => single(knowledge.clueAt(cell)));
  const pairs = each((cell) => knowledge.pairAt(cell));
  return (
    best('single', singles) ??
    best('pair', pairs) ??
    best('chain', shortProofs(knowledge, goals, false, budget)) ??
    (knowledge.hasTotal ? best('total', shortProofs(knowledge, goals, true, budget)) : undefined)
  );
}

function effort({ clues, safe }: Deduction): number {
  return clues.length + (safe.length > 0 ? 0 : 0.5);
}

function single({ cell, cells, mines }: Clue): Deduction | undefined {
  if (mines === 0) return { clues: [cell], safe: [...cells], mined: [] };
  return mines === cells.length ? { clues: [cell], safe: [], mined: [...cells] } : undefined;
}

function shortProofs(
  knowledge: Knowledge,
  goals: readonly number[],
  withTotal: boolean,
  budget: Budget,
): Deduction[] {
  const deduce = (used: readonly Clue[]): Deduction => {
    const count = countClues(used, budget);
    const surveyed = withTotal ? survey(count, knowledge, budget) : undefined;
    const risks = new Map<number, number>();
    if (surveyed && isCertain(surveyed.outsideRisk) && budget.spend(knowledge.states.length))
      for (const cell of outsideCells(knowledge, count)) risks.set(cell, surveyed.outsideRisk);
    forEachRisk(surveyed ?? count, (cell, risk) => risks.set(cell, risk));
    const having = (risk: number): number[] =>
      [...risks.keys()].filter((cell) => risks.get(cell) === risk).sort((a, b) => a - b);
    return {
      clues: used.map(({ cell }) => cell).sort((a, b) => a - b),
      safe: having(0),
      mined: having(1),
    };
  };

  const clues = knowledge.clues();
  const fromAll = deduce(clues);
  const provable = new Set([...fromAll.safe, ...fromAll.mined]);
  const proofs = [fromAll];
  for (const goal of goals.filter((cell) => provable.has(cell)).slice(0, GOALS_TRIED)) {
    if (!budget.spend(clues.length)) break;
    let shortest = fromAll;
    const enough = (used: readonly Clue[]): boolean => {
      const deduction = deduce(used);
      const proves = deduction.safe.includes(goal) || deduction.mined.includes(goal);
      if (proves) shortest = deduction;
      return proves;
    };
    fewestClues(nearestFirst(knowledge, clues, goal), enough, budget);
    proofs.push(shortest);
  }
  return proofs;
}
