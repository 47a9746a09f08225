import type { Budget } from './budget.ts';
import type { Clue } from './frontier.ts';
import type { Knowledge } from './knowledge.ts';
import type { Grid } from '../grid.ts';

/** The square of the distance between two tiles. */
export function distance({ cols }: Grid, a: number, b: number): number {
  return (Math.floor(a / cols) - Math.floor(b / cols)) ** 2 + ((a % cols) - (b % cols)) ** 2;
}

export function nearestFirst(knowledge: Knowledge, clues: readonly Clue[], cell: number): Clue[] {
  const focus = knowledge.indexOf(cell);
  return clues
    .map((clue) => ({ clue, far: distance(knowledge.grid, focus, knowledge.indexOf(clue.cell)) }))
    .sort((a, b) => a.far - b.far)
    .map(({ clue }) => clue);
}

/**
 * Clues that are `enough` to prove something, from early in the list, with none to spare if the
 * budget lasts. Gives nothing if none were found to be enough.
 */
export function fewestClues(
  clues: readonly Clue[],
  enough: (clues: readonly Clue[]) => boolean,
  budget: Budget,
): readonly Clue[] | undefined {
  let kept = clues.slice(0, 4);
  while (!enough(kept)) {
    if (kept.length === clues.length || !budget.spend(kept.length)) return undefined;
    kept = clues.slice(0, 2 * kept.length);
  }
  // Clues are dropped in runs, which get shorter until they are single clues.
  for (let run = kept.length; run > 0; run >>= 1) {
    for (let end = kept.length; end > 0 && budget.spend(kept.length); end -= run) {
      const fewer = [...kept.slice(0, Math.max(0, end - run)), ...kept.slice(end)];
      if (enough(fewer)) kept = fewer;
    }
  }
  return kept;
}
