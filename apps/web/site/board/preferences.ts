// How the visitor likes to play, which every board of the site follows.
import { StoredValues } from '../page/stored.ts';
import { keysFor, type OwnKeys } from './key-fields.ts';
import type { Board } from './board.ts';
import { resetZoom } from './zoom.ts';

export const DEFAULTS = {
  version: 1,
  /** A value of the attribute `tap-number`. */
  tapNumber: 'reveal',
  longPressReveals: false,
  longPressMs: 400,
  vibration: true,
  questions: false,
  /** In pixels, or 0 to fill the window. */
  tileSize: 0,
  classic: false,
  keys: {} as OwnKeys,
};

export type Preferences = typeof DEFAULTS;

export const PREFERENCES = new StoredValues('tilegames-preferences', DEFAULTS);

const BUZZ_MS = 30;

const skin = Object.assign(document.createElement('link'), {
  rel: 'stylesheet',
  href: 'classic.css',
});

function applyPreferences(board: Board): void {
  const { tapNumber, longPressReveals, longPressMs, questions, tileSize, classic, keys } =
    PREFERENCES.load();
  document.body.classList.toggle('classic', classic);
  if (!classic) skin.remove();
  else if (!skin.isConnected) document.head.append(skin);
  // An element that has `keys` waits for its solver's file before it is drawn.
  board.keys = Object.keys(keys).length > 0 ? keysFor(board.localName, keys) : undefined;
  if (board.localName !== 'mine-sweeper') return;
  Object.assign(board, { longPress: longPressMs });
  // On a position, a tap draws.
  if (!board.hasAttribute('position'))
    Object.assign(board, { tapNumber, longPressReveals, questions });
  board.style.setProperty('--chosen-size', tileSize > 0 ? `${tileSize}px` : null);
}

/** Stores a change, and shows it at once. */
export function changePreferences(change: Partial<Preferences>, board: Board): void {
  PREFERENCES.save(change);
  if (change.tileSize !== undefined) resetZoom(board);
  applyPreferences(board);
}

/** Applies the preferences to a new board, and has the phone buzz when a long press has made its move. */
export function followPreferences(board: Board): void {
  applyPreferences(board);
  if (board.localName !== 'mine-sweeper' || !('vibrate' in navigator)) return;
  let isHeld = false;
  board.addEventListener('pointerdown', ({ pointerType }) => (isHeld = pointerType !== 'mouse'));
  for (const type of ['pointerup', 'pointercancel'])
    board.addEventListener(type, () => (isHeld = false));
  board.addEventListener('game-move', () => {
    if (isHeld && PREFERENCES.load().vibration) navigator.vibrate(BUZZ_MS);
  });
}

addEventListener('storage', ({ key }) => {
  const board = document.querySelector<Board>('.stage > :is(mine-sweeper, fifteen-puzzle)');
  if (board && key === PREFERENCES.key) applyPreferences(board);
});
