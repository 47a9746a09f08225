import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/**
 * Buttons of which one is on. `options` maps each value to its label, and to a note if it has one.
 * They are no radio buttons, so that the arrow keys never choose, and are left to the board.
 */
export function segments(
  name: string,
  options: Readonly<Record<string, string | readonly [label: string, note: string]>>,
  current: string,
  choose: (value: string) => void,
): TemplateResult {
  const buttons = Object.entries(options).map(([value, option]) => {
    const [label, note] = [option].flat();
    return html`<button aria-pressed=${value === current} @click=${() => choose(value)}>
      <span>${label}</span> ${note && html`<small>${note}</small>`}
    </button>`;
  });
  return html`<div class="segments" role="group" aria-label=${name}>${buttons}</div>`;
}

export function toggle(
  label: string,
  checked: boolean,
  set: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="toggle"
    ><input
      type="checkbox"
      .checked=${live(checked)}
      @change=${() => set(!checked)}
    />${label}</label
  >`;
}

export function field(
  label: string,
  type: string,
  value: string,
  set: (value: string) => void,
  maxLength?: number,
): TemplateResult {
  const onInput = (event: Event): void => set((event.target as HTMLInputElement).value);
  return html`<label class="field"
    >${label}<input
      type=${type}
      maxlength=${maxLength ?? nothing}
      .value=${value}
      @input=${onInput}
  /></label>`;
}

/** Copies text, and says whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
