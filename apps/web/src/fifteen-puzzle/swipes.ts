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

/** A movement on the screen in tiles across and down the board, which CSS may have turned or mirrored. */
function onBoard({ cells }: TileGrid, x: number, y: number): [across: number, down: number] {
  const origin = cells[0]!.getBoundingClientRect();
  const stepTo = (index: number): [x: number, y: number] => {
    const box = cells[index]!.getBoundingClientRect();
    return [box.x - origin.x, box.y - origin.y];
  };
  const [[acrossX, acrossY], [downX, downY]] = [stepTo(1), stepTo(Math.sqrt(cells.length))];
  // Cramer's rule.
  const area = acrossX * downY - acrossY * downX;
  return [(x * downY - y * downX) / area, (y * acrossX - x * acrossY) / area];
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
    if (Math.hypot(x - start.x, y - start.y) < SWIPE) return;
    const [across, down] = onBoard(grid, x - start.x, y - start.y);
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
