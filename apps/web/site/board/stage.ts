// The element that a page is about.
import type { GameName } from '@tilegames/engine';
import type { MineSweeperElement } from '../../src/mine-sweeper/element.ts';
import { GAMES } from '../games.ts';
import type { Board } from './board.ts';
import { followPreferences } from './preferences.ts';
import { listenForZoom } from './zoom.ts';

type BoardOf<Name extends GameName> = Board &
  (Name extends 'mines' ? Pick<MineSweeperElement, 'state' | 'analyze' | 'advisor'> : unknown);

/** A button's name is shown under it, where there is room for one short word. */
const SHORT_NAMES = { flagMode: 'Flag', questionMode: 'Question' };

/** A game's element that fills the stage. An attribute that is `false` is left out. */
export function createBoard<Name extends GameName>(
  game: Name,
  attributes: Readonly<Record<string, string | false>>,
  texts: Readonly<Record<string, string>> = {},
): BoardOf<Name> {
  const board = new (customElements.get(GAMES[game].tag) as new () => BoardOf<Name>)();
  const all: typeof attributes = {
    fit: '',
    texts: JSON.stringify({ ...SHORT_NAMES, ...texts }),
    ...attributes,
  };
  for (const [name, value] of Object.entries(all))
    if (value !== false) board.setAttribute(name, value);
  followPreferences(board);
  if (game === 'mines' && board.fit) listenForZoom(board);
  return board;
}

/** Gives the keys to a board, as soon as it is drawn. */
export async function focusBoard(board: Board): Promise<void> {
  await board.updateComplete;
  scrollTo(0, 0);
  board.focus();
}

// On a touch screen, the styles hide the focus ring until there turns out to be a keyboard.
addEventListener('keydown', () => document.body.classList.add('has-keys'), { once: true });
