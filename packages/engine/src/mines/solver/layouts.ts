import type { Budget } from './budget.ts';
import type { Tally } from './tally.ts';

/**
 * Every way to put `mines` in a few `cells`, as a 0 or a 1 for each. The cells are those of the
 * tallies, in order, and then any outside them. Gives nothing if the budget runs out.
 */
export function listLayouts(
  tallies: readonly Tally[],
  cells: readonly number[],
  mines: number,
  budget: Budget,
): number[][] | undefined {
  const clues = tallies.flatMap(({ component }) =>
    component.clues.map((clue) => ({
      cells: clue.cells,
      mined: clue.mines,
      safe: clue.cells.length - clue.mines,
    })),
  );
  const touching = cells.map((cell) => clues.filter((clue) => clue.cells.includes(cell)));

  // Bounds on the mines from each place on, which are tight where a component starts.
  const fewest = cells.map(() => 0);
  const most = cells.map((_, place) => cells.length - place);
  let start = 0;
  for (const { component, fewest: own, logWays } of tallies) {
    for (let place = 0; place <= start; place++) {
      fewest[place]! += own;
      most[place]! -= component.size - (own + logWays.length - 1);
    }
    start += component.size;
  }

  const layouts: number[][] = [];
  const layout = cells.map(() => 0);
  const fill = (place: number, left: number): void => {
    if (left < (fewest[place] ?? 0) || left > (most[place] ?? 0) || !budget.spend(2)) return;
    if (place === cells.length) return void layouts.push([...layout]);
    for (const kind of ['safe', 'mined'] as const) {
      if (touching[place]!.some((clue) => clue[kind] === 0)) continue;
      layout[place] = Number(kind === 'mined');
      for (const clue of touching[place]!) clue[kind]--;
      fill(place + 1, left - layout[place]);
      for (const clue of touching[place]!) clue[kind]++;
    }
  };
  fill(0, mines);
  return budget.spent ? undefined : layouts;
}
