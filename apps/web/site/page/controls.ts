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
  { maxLength, example }: { readonly maxLength?: number; readonly example?: string } = {},
): TemplateResult {
  const onInput = (event: Event): void => set((event.target as HTMLInputElement).value);
  return html`<label class="field"
    >${label}<input
      type=${type}
      maxlength=${maxLength ?? nothing}
      placeholder=${example ?? nothing}
      .value=${live(value)}
      @input=${onInput}
  /></label>`;
}

/** A menu. `options` maps each value to its label. */
export function menu(
  label: string,
  options: readonly (readonly [value: string, label: string])[],
  current: string,
  choose: (value: string) => void,
): TemplateResult {
  const onChange = (event: Event): void => choose((event.target as HTMLSelectElement).value);
  return html`<label class="field"
    >${label}<select @change=${onChange}>
      ${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === current)}>${text}</option>`,
      )}
    </select></label
  >`;
}

/** Such as `1 mine` or `2 mines`. */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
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
