// The page's own messages. They float, so that they never move the board.
import { TileGamesError } from '@tilegames/engine';
import { html, nothing, render } from 'lit';
import { copy } from './controls.ts';

/** A screen reader notices a change only in a region that was there before. */
const region = document.body.appendChild(document.createElement('aside'));
region.ariaLabel = 'Messages';
region.ariaLive = 'polite';

export function dismiss(): void {
  render(nothing, region);
}

/** Shows a message until it is closed or the game goes on. `text` is shown ready to be copied. */
export function tell(message: string, text?: string): void {
  const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
  render(
    html`<div class="toast">
      <p>${message}</p>
      <button @click=${dismiss}>Close</button>
      ${text && html`<textarea readonly aria-label="Text to share" .value=${text} @focus=${select}></textarea>`}
    </div>`,
    region,
  );
}

/** `error` is what the reader of the link has thrown. */
export function tellOfBadLink(error: unknown): void {
  const isNewer = error instanceof TileGamesError && error.code === 'newer-version';
  const fault = isNewer ? 'needs a newer version of this site' : 'is damaged or cut short';
  tell(`That link ${fault}, so this is not the board that was shared.`);
}

/** Copies a text, or on a phone offers it to the other apps. It is also shown, since either can fail. */
export async function share(about: string, text: string): Promise<void> {
  if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
    tell(about, text);
    // It is rejected if the player changes their mind.
    await navigator.share({ text }).catch(() => undefined);
  } else {
    tell(`${(await copy(text)) ? 'Copied.' : 'Copy this.'} ${about}`, text);
  }
}

// What a message says of a board may not hold for the next.
for (const type of ['game-move', 'game-reset']) addEventListener(type, dismiss);
