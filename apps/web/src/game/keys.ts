// Which button, or which tile, a key is meant for.
import type { Tool } from './frame.ts';

/** What a key may do on the board. It says whether the key was one of the game's. */
export type BoardKeys = (key: string) => boolean;

/**
 * A key's name, with letters in upper case. On a keyboard of another alphabet, such as the Russian,
 * a letter goes by the Latin one that has its place.
 */
function nameOf({ key, code }: KeyboardEvent): string {
  const latin = /^[^ -~]$/.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return latin ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** Gives a key to the button that has it, or else to the board. Any other key is left to the page. */
export function routeKey(
  event: KeyboardEvent,
  tools: readonly Tool[],
  isOver: boolean,
  onBoard: BoardKeys,
): void {
  const target = event.composedPath()[0] as Element;
  // The page may have put a field in the slot, and a field needs its keys.
  if (event.altKey || !target.matches('button, [role=gridcell]')) return;
  const key = nameOf(event);
  const isCommand = event.ctrlKey || event.metaKey;
  // With Ctrl or Cmd, letters other than Z belong to the browser. Named keys, such as Home, are ours.
  if (isCommand && key.length === 1 && key !== 'Z') return;
  if (target.matches('button') && (key === 'Enter' || key === ' ')) return;

  // The Enter that ended a game must not start the next by being held.
  const playsAgain = key === 'F2' || (key === 'Enter' && isOver && !event.repeat);
  const typed = isCommand && key === 'Z' ? 'U' : event.shiftKey ? `Shift+${key}` : key;
  const tool = tools.find((each) => each.key === (playsAgain ? 'Shift+N' : typed));
  if (tool && !tool.disabled) tool.act();
  if (tool ?? onBoard(key)) event.preventDefault();
}
