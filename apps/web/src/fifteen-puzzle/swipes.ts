import type { Direction } from '@tilegames/engine/fifteen';
import type { TileGrid } from '../game/drawing/tile-grid.ts';

/** How far a pointer goes, in pixels, before it is a swipe and no longer a click. */
const SWIPE = 14;

export interface SwipeHandlers {
  /** A click on a tile or, with a direction, a swipe that starts on one. */
  act(index: number, direction?: Direction): void;
  /** Whether a tile is held down. */
  press(isHeld: boolean): void;
}

export function listenForSwipes(grid: TileGrid, handlers: SwipeHandlers): void {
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
    handlers.press(start !== undefined);
  });
  for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
    element.addEventListener(type, () => handlers.press(false));
  element.addEventListener('pointermove', ({ x, y, buttons }) => {
    if (!buttons) start = undefined;
    if (!start) return;
    const [across, down] = [x - start.x, y - start.y];
    if (Math.hypot(across, down) < SWIPE) return;
    const { index } = start;
    start = undefined;
    swiped = true;
    if (Math.abs(across) > Math.abs(down)) handlers.act(index, across > 0 ? 'right' : 'left');
    else handlers.act(index, down > 0 ? 'down' : 'up');
  });
  element.addEventListener('click', (event) => {
    // A click that no pointer made has no count, and is not the end of a swipe.
    if (!swiped || !event.detail) handlers.act(grid.indexOf(event));
  });
}
