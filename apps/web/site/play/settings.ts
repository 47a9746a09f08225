import { load, store } from '../../src/game/storage/local-storage.ts';

const KEY = 'tilegames-site';

const DEFAULTS = {
  version: 1,
  game: 'mines',
  level: 'beginner',
  rows: '12',
  cols: '20',
  mines: '40',
  noGuess: false,
  size: '4',
  shuffle: true,
  player: '',
};

/** What the visitor last chose on the play page. */
export type Settings = typeof DEFAULTS;

/** Whatever is missing or of the wrong type falls back to its default. */
export function loadSettings(): Settings {
  const stored = Object(load(KEY)) as Record<string, unknown>;
  const entries = Object.entries(DEFAULTS).map(([key, value]) => [
    key,
    typeof stored[key] === typeof value ? stored[key] : value,
  ]);
  return Object.fromEntries(entries) as Settings;
}

/** Stores only what has changed, so as not to undo what another tab has stored. */
export function saveSettings(change: Partial<Settings>): void {
  store(KEY, { ...loadSettings(), ...change });
}
