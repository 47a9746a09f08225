// Which button, or which tile, a key is meant for.
import type { Game } from '@tilegames/engine';
import { toolsOnOffer, type Controlled } from './controls.ts';
import type { TileGrid } from '../drawing/tile-grid.ts';

/** An element, as its keys see it. */
export interface Keyed<G extends Game> extends Controlled<G> {
  onKey(key: string, shifted: boolean, grid: TileGrid): boolean;
}

/**
 * A key's name, with letters in upper case. On a keyboard of another alphabet, such as the Russian,
 * a letter goes by the Latin one that has its place.
 */
function nameOf({ key, code }: KeyboardEvent): string {
  const latin = /^[^ -~]$/.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return latin ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** Gives a key to the button that has it, or else to the board. Any other key is left to the page. */
export function routeKey<G extends Game>(event: KeyboardEvent, element: Keyed<G>): void {
  const session = element.gameplay.session();
  const { grid, status } = element.gameplay;
  const target = event.composedPath()[0] as Element;
  // The page may have put a field in the slot, and a field needs its keys.
  if (!session || !grid || event.altKey || !target.matches('button, [role=gridcell]')) return;
  const key = nameOf(event);
  const isCommand = event.ctrlKey || event.metaKey;
  // With Ctrl or Cmd, letters other than Z belong to the browser. Named keys, such as Home, are ours.
  if (isCommand && key.length === 1 && key !== 'Z') return;
  if (target.matches('button') && (key === 'Enter' || key === ' ')) return;

  // The Enter that ended a game must not start the next by being held.
  const playsAgain = key === 'F2' || (key === 'Enter' && status !== 'playing' && !event.repeat);
  const typed = isCommand && key === 'Z' ? 'U' : event.shiftKey ? `Shift+${key}` : key;
  const tool = toolsOnOffer(element, session).find(
    (each) => each.key === (playsAgain ? 'Shift+N' : typed),
  );
  if (tool) {
    if (!tool.disabled) tool.act();
  } else {
    if (session.paused) return;
    const isMove = !element.readonly && element.onKey(key, event.shiftKey, grid);
    if (!isMove && !grid.navigate(event)) return;
    grid.focus();
    grid.scrollToCursor();
  }
  event.preventDefault();
}
