import type { Direction } from '@tilegames/engine/fifteen';
import type { TileGrid } from '../game/tile-grid.ts';

/** How far a pointer goes, in pixels, before it is a swipe and no longer a click. */
const SWIPE = 14;

/** Calls `act` for each click on a tile, and with a direction for each swipe that starts on one. */
export function listenForSwipes(
  grid: TileGrid,
  act: (index: number, direction?: Direction) => void,
): void {
  const { element } = grid;
  let start: { index: number; x: number; y: number } | undefined;
  let swiped = false;

  element.addEventListener('pointerdown', (event) => {
    swiped = false;
    // A second finger is a pinch.
    start =
      event.isPrimary && event.button === 0
        ? { index: grid.indexOf(event), x: event.x, y: event.y }
        : undefined;
  });
  element.addEventListener('pointermove', ({ x, y, buttons }) => {
    if (!buttons) start = undefined;
    if (!start) return;
    const [across, down] = [x - start.x, y - start.y];
    if (Math.hypot(across, down) < SWIPE) return;
    const { index } = start;
    start = undefined;
    swiped = true;
    if (Math.abs(across) > Math.abs(down)) act(index, across > 0 ? 'right' : 'left');
    else act(index, down > 0 ? 'down' : 'up');
  });
  element.addEventListener('click', (event) => {
    // A click that no pointer made has no count, and is not the end of a swipe.
    if (!swiped || !event.detail) act(grid.indexOf(event));
  });
}
