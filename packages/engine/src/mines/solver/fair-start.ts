import type { Layout } from '../layout.ts';
import { Budget, LAYOUT_STEPS, type SolverOptions } from './budget.ts';
import { REVEALED } from './knowledge.ts';
import { Trial } from './trial.ts';

export interface FairStart {
  /** A first click from which logic alone wins, if one was found. */
  start: number | undefined;
  /** If not, the budget ran out, and there may be such a click after all. */
  exact: boolean;
}

/**
 * Whether a layout can be cleared without a guess. It tries the layout's own `start` if it has
 * one; if not, each opening; and if there are none, each safe tile.
 */
export function findFairStart(layout: Layout, options: SolverOptions = {}): FairStart {
  const budget = Budget.of(options, LAYOUT_STEPS);
  const tiles =
    layout.start === undefined ? [...Array(layout.rows * layout.cols).keys()] : [layout.start];
  const zeros = tiles.filter((index) => layout.tile(index) === 0);
  let starts = zeros.length > 0 ? zeros : tiles.filter((index) => layout.tile(index) !== 'mine');

  let exact = true;
  for (let start; (start = starts[0]) !== undefined;) {
    const trial = new Trial(layout, layout.mines, start, budget);
    if (trial.play()) return { start, exact: true };
    if (budget.spent) return { start: undefined, exact: false };
    exact &&= trial.exact;
    // A tile that this trial revealed can lead no further than it did.
    const { knowledge } = trial;
    starts = starts.filter((index) => knowledge.states[knowledge.cellOf(index)] !== REVEALED);
  }
  return { start: undefined, exact };
}
