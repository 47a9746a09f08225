import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A row of radio buttons that looks like one control. `options` maps each value to its label. */
export function segments(
  name: string,
  options: Readonly<Record<string, string>>,
  current: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<div class="segments" role="radiogroup" aria-label=${name}>
    ${Object.entries(options).map(
      ([value, label]) =>
        html`<label
          ><input
            type="radio"
            name=${name}
            value=${value}
            .checked=${live(value === current)}
            @change=${() => choose(value)}
          />${label}</label
        >`,
    )}
  </div>`;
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
