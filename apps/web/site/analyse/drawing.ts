// Drawing a position: the signs to choose from, and what a tap or a key does to a tile.
import { html, type TemplateResult } from 'lit';

/** The order in which taps take a tile through the signs. */
const CYCLE = '#123456780F';

/** Each brush is a sign, but for `next`, which gives a tile its next sign. */
const BRUSHES: readonly (readonly [brush: string, label: string, name: string])[] = [
  ['next', '+1', '+1: count up'],
  ['#', '■', 'Concealed'],
  ['F', '⚑', 'Flag'],
  ...Array.from('012345678', (digit) => [digit, digit, digit] as const),
];

export const FIRST_BRUSH = 'next';

export function renderBrushes(current: string, choose: (brush: string) => void): TemplateResult {
  const buttons = BRUSHES.map(
    ([brush, label, name]) =>
      html`<button
        aria-label=${name}
        title=${name}
        aria-pressed=${brush === current}
        @click=${() => choose(brush)}
      >
        ${label}
      </button>`,
  );
  return html`<div class="segments brushes" role="group" aria-label="What a tap draws">
    ${buttons}
  </div>`;
}

/** A second tap with the same sign conceals the tile again. */
export function signAfterTap(sign: string, brush: string): string {
  if (brush === 'next') return CYCLE[(CYCLE.indexOf(sign) + 1) % CYCLE.length]!;
  return sign === brush ? '#' : brush;
}

export function signOfKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  if (key === 'Delete' || key === 'Backspace') return '#';
  return /^[0-8#]$/.test(key) ? key : undefined;
}
