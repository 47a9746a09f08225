// The way that people solve the puzzle: the top row, the left column, and so on inwards.
import { BLANK } from '../layout.ts';
import { NO_CELL, type Geometry, type Route } from './geometry.ts';

/** The cells to fill, in order, until 3 by 3 is left. A line's last two can only go in together. */
export function stagesOf({ size }: Geometry): number[][] {
  const stages: number[][] = [];
  const addLine = (first: number, step: number, length: number): void => {
    const cells = Array.from({ length }, (_, n) => first + n * step);
    stages.push(...cells.slice(0, -2).map((cell) => [cell]), cells.slice(-2));
  };
  for (let side = size; side > 3; side--) {
    const corner = (size - side) * (size + 1);
    addLine(corner, 1, side);
    addLine(corner + size, size, side - 1);
  }
  return stages;
}

/** A shortest route that brings a stage's tiles home, whatever it does to those in open cells. */
export function place(geometry: Geometry, tiles: Uint8Array, stage: readonly number[]): Route {
  const { area, neighbours } = geometry;
  const [firstHome, lastHome] = [stage[0]!, stage.at(-1)!];
  const stateOf = (first: number, last: number, blank: number): number =>
    (first * area + last) * area + blank;

  const start = stateOf(
    tiles.indexOf(firstHome + 1),
    tiles.indexOf(lastHome + 1),
    tiles.indexOf(BLANK),
  );
  // No state is 0, which would have the blank and a tile in one cell.
  const cameFrom = new Int32Array(area ** 3);
  cameFrom[start] = start;
  const queue = [start];
  for (let head = 0; ; head++) {
    const state = queue[head]!;
    const blank = state % area;
    const last = Math.floor(state / area) % area;
    const first = Math.floor(state / area / area);
    if (first === firstHome && last === lastHome) {
      const route: Route = [];
      for (let at = state; at !== start; at = cameFrom[at]!) route.push(at % area);
      return route.reverse();
    }
    for (let side = 4 * blank; side < 4 * blank + 4; side++) {
      const cell = neighbours[side]!;
      if (cell === NO_CELL) continue;
      const next = stateOf(first === cell ? blank : first, last === cell ? blank : last, cell);
      if (cameFrom[next]) continue;
      cameFrom[next] = state;
      queue.push(next);
    }
  }
}
