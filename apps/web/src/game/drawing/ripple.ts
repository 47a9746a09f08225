// The life in a win or a loss: a movement that spreads over the board.

export const HOP: Keyframe[] = [{ translate: '0 -25%', scale: 1.3, offset: 0.4 }];
export const POP: Keyframe[] = [{ scale: 1.7, rotate: '45deg', offset: 0.3 }];

/** More animations than this would drop frames, so on a huge board only the nearest move. */
const MOST_MOVING = 150;
const SPREAD_MS = 500;
const MOVE_MS = 380;

export interface Mover {
  readonly element: Element | null;
  /** From where the ripple starts, in any unit. */
  readonly distance: number;
}

/** Does nothing for a player who has asked for less motion. */
export function ripple(movers: readonly Mover[], keyframes: Keyframe[]): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const nearest = [...movers].sort((a, b) => a.distance - b.distance).slice(0, MOST_MOVING);
  const reach = Math.max(1, nearest.at(-1)?.distance ?? 0);
  for (const { element, distance } of nearest) {
    const delay = (SPREAD_MS * distance) / reach;
    element?.animate(keyframes, { duration: MOVE_MS, delay, easing: 'ease-out' });
  }
}
