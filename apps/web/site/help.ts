import { html, type TemplateResult } from 'lit';

export interface Help {
  readonly goal: string;
  readonly ways: readonly (readonly [what: string, touch: string, mouse: string, keys: string])[];
}

/** The How to play button, and what it opens. */
export function renderHelp({ goal, ways }: Help): TemplateResult {
  const rows = ways.map(
    ([what, ...hows]) =>
      html`<tr>
        <th scope="row">${what}</th>
        ${hows.map((how) => html`<td>${how}</td>`)}
      </tr>`,
  );
  const open = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLDialogElement).showModal();
  return html`<button @click=${open}>How to play</button>
    <dialog aria-labelledby="help-title" closedby="any">
      <form method="dialog">
        <h2 id="help-title">How to play</h2>
        <button>Close</button>
      </form>
      <p>${goal}</p>
      <table>
        <thead>
          <tr>
            ${['To', 'Touch', 'Mouse', 'Keys'].map((title) => html`<th scope="col">${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </dialog>`;
}
