import type { TileGrid } from '../game/drawing/tile-grid.ts';

/** How far a finger may drift, in pixels, before it is scrolling. */
const SLOP = 10;
/** How long after a release its click or context menu may still arrive. */
const ECHO_MS = 500;

/** A click or tap; a right click; a long press; a click with Shift; the middle or both buttons. */
export type Gesture = 'primary' | 'secondary' | 'long' | 'shifted' | 'chord';

export interface GestureHandlers {
  act(gesture: Gesture, index: number): void;
  /** A tile is held down, or with -1, none is. */
  press(index: number, chord: boolean): void;
  /** How many milliseconds make a long press. */
  longPressMs(): number;
  /** Whether a finger's tap and long press on this tile change places. */
  isSwapped(index: number): boolean;
}

interface Press {
  /** Where it began or, once a mouse has let go, where that was. */
  index: number;
  readonly byMouse: boolean;
  chord: boolean;
  /** It has made its move, or been cancelled. Whatever else the browser makes of it is ignored. */
  spent: boolean;
  endedAt: number;
}

/**
 * Turns a grid's mouse and touch events into gestures, at most one for each press. Plain moves come
 * from `click` and `contextmenu`, which assistive technology sends too, and scrolling does not.
 * A mouse's press follows it over the board, and counts on the tile where it ends.
 *
 * @returns A function that cancels the press under way, with its timer and its listeners.
 */
export function listenForGestures(grid: TileGrid, handlers: GestureHandlers): () => void {
  const { element } = grid;
  let press: Press | undefined;
  let release: (() => void) | undefined;

  const act = (gesture: Gesture, index: number, at?: number): void => {
    if (press && (at ?? 0) < press.endedAt + ECHO_MS) {
      if (press.spent || press.index !== index || press.chord !== (gesture === 'chord')) return;
      press.spent = true;
      // A touch screen may send a context menu for a long press, before our own timer does.
      if (gesture === 'secondary' && !press.byMouse) gesture = 'long';
      if (!press.byMouse && index >= 0 && handlers.isSwapped(index))
        gesture = gesture === 'long' ? 'primary' : 'long';
    }
    handlers.press(-1, false);
    if (index >= 0) handlers.act(gesture, index);
  };

  const cancel = (): void => {
    if (press) press.spent = true;
    release?.();
  };

  const begin = (down: PointerEvent): void => {
    if (!down.isPrimary) return;
    release?.();
    const index = grid.indexOf(down);
    const view = element.ownerDocument.defaultView!;
    const byMouse = down.pointerType === 'mouse';
    const own: Press = (press = { index, byMouse, chord: false, spent: false, endedAt: Infinity });
    const timer = byMouse
      ? undefined
      : setTimeout(() => act('long', index), handlers.longPressMs());
    const listeners = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ): void => view.addEventListener(type, listener, { capture: true, signal: listeners.signal });

    release = () => {
      release = undefined;
      own.endedAt = view.performance.now();
      clearTimeout(timer);
      listeners.abort();
      handlers.press(-1, false);
    };
    const show = (event: MouseEvent): void => {
      // A second button brings no `pointerdown`, only a change in `buttons`.
      if (event.buttons > 2) Object.assign(own, { chord: true, spent: false });
      const held = !own.spent && event.buttons !== 2;
      handlers.press(held ? (event === down ? index : grid.indexAt(event)) : -1, own.chord);
    };

    show(down);
    on('pointercancel', cancel);
    on('pointerdown', cancel);
    on('pointermove', (event) => {
      if (byMouse) show(event);
      else if (Math.hypot(event.x - down.x, event.y - down.y) > SLOP) cancel();
    });
    on(byMouse ? 'mouseup' : 'pointerup', (event) => {
      release?.();
      if (!byMouse) return;
      own.index = grid.indexAt(event);
      grid.moveCursor(own.index);
      if (own.chord) act('chord', own.index);
      // A press that ends on another tile brings a click on neither.
      else if (own.index !== index && event.button === 0)
        act(event.shiftKey ? 'shifted' : 'primary', own.index);
    });
  };

  element.addEventListener('pointerdown', begin);
  // The middle button would start scrolling.
  element.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault());
  element.addEventListener('click', (event) => {
    // A click that no pointer made has no count, and belongs to no press.
    act(
      event.shiftKey ? 'shifted' : 'primary',
      grid.indexOf(event),
      event.detail ? event.timeStamp : Infinity,
    );
  });
  element.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    act(event.shiftKey ? 'shifted' : 'secondary', grid.indexOf(event), event.timeStamp);
  });
  return cancel;
}
