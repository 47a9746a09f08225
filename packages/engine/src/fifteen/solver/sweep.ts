import { BLANK, isSolved } from '../layout.ts';
import { Beam } from './beam.ts';
import { follow, Geometry, type Route } from './geometry.ts';
import { place, stagesOf } from './placement.ts';
import { search } from './search.ts';

/**
 * A short route, by beam search. Whenever the beam is stuck, the next stage is placed outright and
 * closed off, and the last 3 by 3 is searched in full. So this ends, however poorly the beam does.
 */
export function sweep(size: number, start: Uint8Array, width: number): Route {
  const geometry = new Geometry(size);
  const beam = new Beam(geometry, width);
  const tiles = start.slice();
  const visited = [start.indexOf(BLANK)];
  const take = (route: Route): void => {
    follow(tiles, route);
    for (const cell of route) {
      // Where two routes meet, the second may begin by undoing the first.
      if (cell === visited.at(-2)) visited.pop();
      else visited.push(cell);
    }
  };

  take(beam.advance(tiles));
  for (const stage of stagesOf(geometry)) {
    if (isSolved(tiles)) break;
    const route = place(geometry, tiles, stage);
    take(route);
    for (const cell of stage) geometry.close(cell);
    if (route.length > 0) take(beam.advance(tiles));
  }
  take(search(geometry, tiles, Infinity).route!);
  return visited.slice(1);
}
