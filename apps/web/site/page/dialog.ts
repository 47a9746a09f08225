// The page's one dialog, for the help, the settings and the recent games.
import { html, nothing, render, type TemplateResult } from 'lit';

render(html`<dialog aria-labelledby="dialog-title" closedby="any"></dialog>`, document.body);
const dialog = document.querySelector('dialog')!;

export function closeDialog(): void {
  dialog.close();
}

/**
 * A button that opens the dialog. `content` is called only then, and again at each `redraw`.
 * Afterwards, `board` gets the keys back.
 */
export function dialogButton(
  title: string,
  content: (redraw: () => void) => unknown,
  board: HTMLElement,
): TemplateResult {
  const redraw = (): void =>
    void render(
      html`<form method="dialog">
          <h2 id="dialog-title">${title}</h2>
          <button>Close</button>
        </form>
        ${content(redraw)}`,
      dialog,
    );
  const open = (): void => {
    render(nothing, dialog);
    redraw();
    dialog.onclose = () => board.isConnected && board.focus();
    dialog.showModal();
  };
  return html`<button @click=${open}>${title}</button>`;
}
