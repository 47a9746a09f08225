// The counters and buttons around a board, and the keys that go with them, for any game.
import type { Game, Session } from '@tilegames/engine';
import type { Counter, Frame, Tool } from './frame.ts';
import type { Translate } from './texts.ts';
import type { TileGrid } from './tile-grid.ts';

const ICONS = {
  time: 'M12 6a7 7 0 1 0 .1 0M12 10v3l2 2M10 3h4',
  hint: 'M9 17q0-2-1-3a6 6 0 1 1 8 0q-1 1-1 3zm1 4h4',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10H9',
  pause: 'M9 6v12M15 6v12',
  resume: 'M8 5v14l11-7z',
  restart: 'M6 6v12M19 6v12l-9-6z',
  newGame: 'M12 5v14M5 12h14',
};

/** What the buttons that every game has do. */
export type Commands = Readonly<
  Record<'hint' | 'undo' | 'pause' | 'resume' | 'restart' | 'newGame', () => unknown>
>;

/** A game's counter, and its buttons in the order in which they are shown. */
export interface Controls {
  readonly counter: Counter;
  readonly tools: readonly Tool[];
}

export function outcomeOf({ status, timedOut }: Session<Game>, text: Translate): string {
  return status === 'playing' ? '' : text(timedOut ? 'timedOut' : status);
}

/** The buttons that every game has. */
export function commonTools(
  { game, status, paused, timedOut }: Session<Game>,
  text: Translate,
  commands: Commands,
): Tool[] {
  const tool = (name: keyof Commands, key: string, disabled: boolean): Tool => ({
    name: name === 'newGame' ? 'new-game' : name,
    label: text(name),
    icon: ICONS[name],
    act: () => commands[name](),
    key,
    disabled,
  });
  return [
    tool('hint', 'H', paused || status !== 'playing'),
    tool('undo', 'U', paused || timedOut || game.moves.length === 0),
    tool(paused ? 'resume' : 'pause', 'P', status !== 'playing'),
    // These two need Shift because they throw a game away, and R is next to F.
    tool('restart', 'Shift+R', false),
    tool('newGame', 'Shift+N', false),
  ];
}

export function frameOf(
  session: Session<Game>,
  text: Translate,
  { counter, tools }: Controls,
  board: Element,
): Frame {
  const { status, seconds } = session;
  const value = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  return {
    counter,
    timer: { label: text('time'), icon: ICONS.time, value },
    status,
    outcome: outcomeOf(session, text),
    board,
    cover: tools.find((tool) => tool.name === 'resume'),
    tools,
  };
}

/**
 * Gives a key to the button that has it, or else to the board. Any other key is left to the page.
 *
 * @param onBoardKey Acts on a key pressed on a tile, and says whether it was one of the game's.
 */
export function routeKey(
  event: KeyboardEvent,
  tools: readonly Tool[],
  grid: TileGrid,
  onBoardKey: () => boolean,
): void {
  if (event.altKey) return;
  const shortcut = shortcutOf(event);
  const tool = shortcut === undefined ? undefined : tools.find(({ key }) => key === shortcut);
  if (tool) {
    if (!tool.disabled) tool.act();
    event.preventDefault();
    return;
  }
  // With Ctrl or Cmd, letters belong to the browser. Named keys, such as Home, are still ours.
  const isBrowsers = shortcut === undefined && event.key.length === 1;
  if (grid.indexOf(event) >= 0 && !isBrowsers && onBoardKey()) {
    grid.scrollToCursor();
    event.preventDefault();
  }
}

/** A key as a `Tool` names it. Ctrl+Z stands for U, and no other key with Ctrl or Cmd has a name. */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string | undefined {
  const letter = key.toUpperCase();
  if (ctrlKey || metaKey) return letter === 'Z' ? 'U' : undefined;
  return shiftKey ? `Shift+${letter}` : letter;
}
