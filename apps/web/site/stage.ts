// The element that a page is about.
import type { Game, GameName } from '@tilegames/engine';
import type { GameElement } from '../src/game/game-element.ts';
import { removeGame } from '../src/game/storage/paging.ts';
import type { Save } from '../src/game/storage/saves.ts';
import { loadAll } from '../src/game/storage/local-storage.ts';
import type { GameTexts } from '../src/game/texts.ts';
import { GAMES } from './games.ts';

export type Board = GameElement<Game, Partial<GameTexts>>;

const ATTEMPTS_KEPT = 20;

/** A button's name is shown under it, where there is room for one short word. */
const SHORT_NAMES = { flagMode: 'Flag', questionMode: 'Question' };

/** A game's element that fills the stage. An attribute that is `false` is left out. */
export function createBoard(
  game: GameName,
  attributes: Readonly<Record<string, string | false>>,
  texts: Readonly<Record<string, string>> = {},
): Board {
  const board = new (customElements.get(GAMES[game].tag) as new () => Board)();
  const all: typeof attributes = {
    fit: '',
    texts: JSON.stringify({ ...SHORT_NAMES, ...texts }),
    ...attributes,
  };
  for (const [name, value] of Object.entries(all))
    if (value !== false) board.setAttribute(name, value);
  return board;
}

/**
 * An element keeps its games on daily boards, shared boards and files for good, and years of them would
 * fill the storage. Of those whose keys start with `prefix` and that can be spared, this leaves the latest.
 */
export function forgetOldAttempts(
  prefix: string,
  isSpare = ({ over }: Save): boolean => !!over,
): void {
  const spare = [...loadAll(prefix, (save) => Object(save) as Save)]
    .filter(([save]) => isSpare(save))
    .sort(([a], [b]) => (b.at ?? 0) - (a.at ?? 0));
  for (const [, key] of spare.slice(ATTEMPTS_KEPT)) removeGame(key);
}

/** Gives the keys to a board, as soon as it is drawn. */
export async function focusBoard(board: Board): Promise<void> {
  await board.updateComplete;
  scrollTo(0, 0);
  board.focus();
}

// On a touch screen, the styles hide the focus ring until there turns out to be a keyboard.
addEventListener('keydown', () => document.body.classList.add('has-keys'), { once: true });
