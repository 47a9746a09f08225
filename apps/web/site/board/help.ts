import { html, type TemplateResult } from 'lit';
import { isListed } from '../../src/game/input/controls.ts';
import { dialogButton } from '../page/dialog.ts';
import { tableFor } from './key-fields.ts';
import { PREFERENCES } from './preferences.ts';
import type { Board } from './board.ts';

/**
 * `control` names the button that it takes, which a board may not offer. A name in braces stands for
 * what the settings make of it: the key of that action, the `arrows`, or the touch `toReveal` or `toFlag`.
 */
type Way = readonly [what: string, touch: string, mouse: string, keys: string, control?: string];

export interface Help {
  readonly goal: string;
  readonly ways: readonly Way[];
}

function wordsFor({ localName }: Board): Readonly<Record<string, string>> {
  const { keys, longPressReveals } = PREFERENCES.load();
  const firstKeys = Object.fromEntries(
    Object.entries(tableFor(localName, keys)).map(([action, [key = '–']]) => [action, key]),
  );
  const arrows = ['up', 'down', 'left', 'right'].map((action) => firstKeys[action]!);
  return {
    ...firstKeys,
    arrows: arrows.every((key) => key.startsWith('Arrow')) ? 'Arrows' : arrows.join(' '),
    toReveal: longPressReveals ? 'Long press' : 'Tap',
    toFlag: longPressReveals ? 'Tap' : 'Long press, or turn on Flag and tap',
  };
}

function renderWays({ goal, ways }: Help, board: Board): TemplateResult {
  const words = wordsFor(board);
  const cell = (how: string): TemplateResult =>
    html`<td>${how.replace(/{(.+?)}/g, (_, name: string) => words[name]!)}</td>`;
  const rows = ways
    .filter(([, , , , control]) => !control || isListed(board.controls, control) !== false)
    .map(
      ([what, touch, mouse, keys]) =>
        html`<tr>
          <th scope="row">${what}</th>
          ${[touch, mouse, keys].map(cell)}
        </tr>`,
    );
  return html`<p>${goal}</p>
    <table>
      <thead>
        <tr>
          ${['To', 'Touch', 'Mouse', 'Keys'].map((title) => html`<th scope="col">${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
}

/** The How to play button of a board. */
export function renderHelp(help: Help, board: Board): TemplateResult {
  return dialogButton('How to play', () => renderWays(help, board), board);
}
