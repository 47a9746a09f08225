// The settings' fields that give an action another key.
import { html, type TemplateResult } from 'lit';
import { KEYS as FIFTEEN_KEYS } from '../../src/fifteen-puzzle/keys.ts';
import { attempt } from '../../src/game/storage/local-storage.ts';
import { keysWith } from '../../src/game/input/given-keys.ts';
import type { KeyTable } from '../../src/game/input/keys.ts';
import { KEYS as MINES_KEYS } from '../../src/mine-sweeper/keys.ts';

type Action = keyof typeof MINES_KEYS | keyof typeof FIFTEEN_KEYS;

/** The one key that the visitor has given to each of some actions. */
export type OwnKeys = Readonly<Partial<Record<string, string>>>;

const TITLES: Readonly<Record<Action, string>> = {
  reveal: 'Reveal',
  flag: 'Flag',
  question: 'Question mark',
  chord: 'Clear around',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  hint: 'Hint',
  odds: 'Odds',
  undo: 'Undo',
  pause: 'Pause',
  restart: 'Restart',
  'new-game': 'New game',
  'flag-mode': 'Flag mode',
  'question-mode': 'Question mode',
  slide: 'Slide (Fifteen)',
  solve: 'Solve (Fifteen)',
};

const TABLES: Readonly<Record<string, KeyTable>> = {
  'mine-sweeper': MINES_KEYS,
  'fifteen-puzzle': FIFTEEN_KEYS,
};

/** Those of the visitor's keys that an element has actions for, and that it would take. */
export function keysFor(tag: string, own: OwnKeys): OwnKeys {
  const isTaken = ([action, key]: [string, unknown]): unknown =>
    attempt(() => keysWith(TABLES[tag]!, { [action]: key }));
  return Object.fromEntries(Object.entries(own).filter(isTaken));
}

/** The keys that each action of an element has now. */
export const tableFor = (tag: string, own: OwnKeys): KeyTable =>
  keysWith(TABLES[tag]!, keysFor(tag, own));

/** Nothing for a key that only changes others, or that the dialog needs. */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string | undefined {
  if (altKey || /^(Shift|Control|Meta|Alt.*|CapsLock|Dead|Unidentified|Tab|Escape)$/.test(key))
    return undefined;
  const name = key === ' ' ? 'Space' : /^[a-z]$/.test(key) ? key.toUpperCase() : key;
  // The Shift that it takes to type a sign, such as ?, is no part of its name.
  const isShifted = shiftKey && /^\p{L}/u.test(name);
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${isShifted ? 'Shift+' : ''}${name}`;
}

export function renderKeyFields(own: OwnKeys, change: (own: OwnKeys) => void): TemplateResult {
  const keys = { ...tableFor('fifteen-puzzle', own), ...tableFor('mine-sweeper', own) };
  const fields = Object.entries(TITLES).map(([action, title]) => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const name = nameOf(event);
      if (!name) return;
      event.preventDefault();
      const others = Object.entries(own).filter(([each, key]) => each !== action && key !== name);
      change(Object.fromEntries(name === 'Backspace' ? others : [...others, [action, name]]));
    };
    return html`<label class="field"
      >${title}<input
        readonly
        placeholder="None"
        .value=${keys[action]!.join(', ')}
        @keydown=${onKeyDown}
    /></label>`;
  });
  return html`<fieldset class="keys">
    <legend>Keys</legend>
    <p>Choose a field, and press its new key. Backspace brings back the usual one.</p>
    ${fields}
  </fieldset>`;
}
