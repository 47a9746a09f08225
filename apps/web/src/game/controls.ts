// What is around a board, and the keys that go with it, for either element.
import type { Game, Session } from '@tilegames/engine';
import type { Counter, Frame, Tool } from './frame.ts';
import type { GameElement } from './game-element.ts';
import { ICONS } from './icons.ts';
import type { GameTexts } from './texts.ts';

type Element = GameElement<Game, GameTexts>;

/** What a game adds to the frame around its board. */
export interface Description {
  readonly counter: Counter;
  readonly tools: readonly Tool[];
}

export function outcomeOf(element: Element, { status, timedOut }: Session<Game>): string {
  return status === 'playing' ? '' : element.text(timedOut ? 'timedOut' : status);
}

function toolsOf(element: Element, { game, status, paused, timedOut }: Session<Game>): Tool[] {
  const tool = (
    name: keyof typeof ICONS & keyof Element,
    key: string,
    disabled: boolean,
  ): Tool => ({
    name: name === 'newGame' ? 'new-game' : name,
    label: element.text(name),
    icon: ICONS[name],
    act: () => element[name](),
    key,
    disabled,
  });
  return [
    ...element.describe(game).tools,
    tool('hint', 'H', paused || status !== 'playing'),
    tool('undo', 'U', paused || timedOut || game.moves.length === 0),
    tool(paused ? 'resume' : 'pause', 'P', status !== 'playing'),
    // These two throw a game away, and R is next to F.
    tool('restart', 'Shift+R', false),
    tool('newGame', 'Shift+N', false),
  ];
}

export function frameOf(element: Element, session: Session<Game>): Frame {
  const { game, status, paused, seconds } = session;
  const value = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  const tools = toolsOf(element, session);
  element.grid!.present(element.text('name'), element.text('keys'), paused);
  return {
    counter: element.describe(game).counter,
    timer: { label: element.text('time'), icon: ICONS.time, value },
    status,
    outcome: outcomeOf(element, session),
    board: element.grid!.element,
    cover: tools.find((tool) => tool.name === 'resume'),
    tools,
  };
}

/** Hears only keys pressed while the focus is inside the element, and takes only its own. */
export function onKeyDown(element: Element, event: KeyboardEvent): void {
  const { session, grid } = element;
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!session || !grid || altKey) return;
  const letter = key.toUpperCase();
  const command =
    ctrlKey || metaKey ? letter === 'Z' && 'U' : shiftKey ? `Shift+${letter}` : letter;
  const tool = toolsOf(element, session).find((tool) => tool.key === command);
  // With Ctrl or Cmd, the other letters are the browser's.
  const onBoard = grid.indexOf(event) >= 0 && (!!command || key.length > 1);
  if (!tool && !(onBoard && element.onKey(event, grid))) return;
  if (!tool) grid.scrollToCursor();
  else if (!tool.disabled) tool.act();
  event.preventDefault();
}
