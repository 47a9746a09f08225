import { html, type TemplateResult } from 'lit';
import { isListed } from '../../src/game/input/controls.ts';
import { dialogButton } from './dialog.ts';

/** `control` names the button that it takes, which a board may not offer. */
type Way = readonly [what: string, touch: string, mouse: string, keys: string, control?: string];

export interface Help {
  readonly goal: string;
  readonly ways: readonly Way[];
}

/** The How to play button of a board, and what it opens. */
export function renderHelp(
  { goal, ways }: Help,
  board: HTMLElement & { readonly controls: string | undefined },
): TemplateResult {
  const rows = ways
    .filter(([, , , , control]) => !control || isListed(board.controls, control) !== false)
    .map(
      ([what, touch, mouse, keys]) =>
        html`<tr>
          <th scope="row">${what}</th>
          ${[touch, mouse, keys].map((how) => html`<td>${how}</td>`)}
        </tr>`,
    );
  const content = (): TemplateResult =>
    html`<p>${goal}</p>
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
  return dialogButton('How to play', content, board);
}
