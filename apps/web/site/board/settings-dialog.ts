// The Settings button, and the fields that it opens.
import { html, type TemplateResult } from 'lit';
import { menu, toggle } from '../page/controls.ts';
import { dialogButton } from '../page/dialog.ts';
import { renderKeyFields } from './key-fields.ts';
import { changePreferences, DEFAULTS, PREFERENCES, type Preferences } from './preferences.ts';
import type { Board } from './board.ts';

const NUMBER_TAPS = Object.entries({
  reveal: 'Reveals around it, once it has its flags',
  flag: 'Flags around it, once only mines are left',
  both: 'Does whichever of the two is certain',
  none: 'Does nothing',
});
const LONG_PRESSES = [150, 200, 300, 400, 600, 1000].map(
  (ms) => [`${ms}`, `${ms / 1000} s`] as const,
);
const TILE_SIZES = [0, 16, 20, 24, 32, 40, 48, 64].map(
  (size) => [`${size}`, size ? `${size} px` : 'Fill the window'] as const,
);

function renderFields(change: (change: Partial<Preferences>) => void): TemplateResult {
  const now = PREFERENCES.load();
  const switchOf = (label: string, name: keyof Preferences): TemplateResult =>
    toggle(label, now[name] === true, (checked) => change({ [name]: checked }));
  return html`<div class="settings">
    <fieldset>
      <legend>Minesweeper</legend>
      ${menu('A tap on a number', NUMBER_TAPS, now.tapNumber, (tapNumber) => change({ tapNumber }))}
      ${menu('Tile size', TILE_SIZES, `${now.tileSize}`, (size) => change({ tileSize: +size }))}
      ${switchOf('Question marks', 'questions')} ${switchOf('Classic skin', 'classic')}
    </fieldset>
    <fieldset>
      <legend>Touch</legend>
      ${menu('Length of a long press', LONG_PRESSES, `${now.longPressMs}`, (ms) => change({ longPressMs: +ms }))}
      ${switchOf('A tap flags, and a long press reveals', 'longPressReveals')}
      ${switchOf('Vibration at a long press', 'vibration')}
      ${'vibrate' in navigator ? '' : html`<small>This browser cannot vibrate.</small>`}
    </fieldset>
    ${renderKeyFields(now.keys, (keys) => change({ keys }))}
    <button @click=${() => change(DEFAULTS)}>Restore the defaults</button>
  </div>`;
}

export function renderSettings(board: Board): TemplateResult {
  const content = (redraw: () => void): TemplateResult =>
    renderFields((change) => {
      changePreferences(change, board);
      redraw();
    });
  return dialogButton('Settings', content, board);
}
