import { forEachNeighbour } from './grid.ts';
import type { Layout } from './layout.ts';

export interface Measures {
  /** 3BV: the fewest left clicks that clear the board. */
  readonly bbbv: number;
  /** Groups of zeros. */
  readonly openings: number;
  /** Groups of numbers that touch no zero. Diagonals join both kinds of group. */
  readonly islands: number;
}

/** How much work a layout is. */
export function measure(layout: Layout): Measures {
  return measureRest(layout, new Uint8Array(layout.rows * layout.cols));
}

/** How much work is left, once the tiles that are 1 in `seen` are revealed. It writes to `seen`. */
export function measureRest(layout: Layout, seen: Uint8Array): Measures {
  /** Counts the groups of unseen tiles that pass `joins`. Each group sees its border too. */
  const countGroups = (joins: (index: number) => boolean): [groups: number, tiles: number] => {
    const stack: number[] = [];
    const see = (index: number): void => {
      if (!seen[index] && joins(index)) stack.push(index);
      seen[index] = 1;
    };
    let groups = 0;
    let tiles = 0;
    seen.forEach((isSeen, first) => {
      if (isSeen || !joins(first)) return;
      groups++;
      see(first);
      for (; stack.length > 0; tiles++) forEachNeighbour(layout, stack.pop()!, see);
    });
    return [groups, tiles];
  };

  const [openings] = countGroups((index) => layout.tile(index) === 0);
  const [islands, lone] = countGroups((index) => layout.tile(index) !== 'mine');
  return { bbbv: openings + lone, openings, islands };
}
