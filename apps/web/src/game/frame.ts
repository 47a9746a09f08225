import { html, nothing, type TemplateResult } from 'lit';

/** A button of the toolbar. */
export interface Tool {
  /** Its part name. */
  readonly name: string;
  readonly label: string;
  readonly icon: string;
  readonly act: () => unknown;
  /** The letter that does the same while the game has the focus. */
  readonly key?: string;
  /** Set only on a switch. */
  readonly pressed?: boolean;
  readonly disabled?: boolean;
}

export interface Counter {
  readonly label: string;
  readonly icon: string;
  readonly value: string | number;
}

/** All that is around a board. */
export interface Frame {
  readonly counter: Counter;
  readonly timer: Counter;
  readonly status: string;
  readonly outcome: string;
  readonly board: Element;
  /** While the game is paused, what covers the board. */
  readonly cover: Tool | undefined;
  readonly tools: readonly Tool[];
}

/** An icon, from a path on a 24 by 24 grid that is drawn with a round pen. */
export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

function renderCounter(
  part: string,
  role: string,
  { label, icon: path, value }: Counter,
): TemplateResult {
  return html`<span part=${part} role=${role} aria-label="${label}: ${value}" title=${label}
    >${icon(path)}${value}</span
  >`;
}

/** A disabled button keeps the focus, so that its game goes on hearing keys. */
function renderTool({
  name,
  label,
  icon: path,
  act,
  key,
  pressed,
  disabled,
}: Tool): TemplateResult {
  return html`<button
    part="button ${name}"
    aria-label=${label}
    title=${key ? `${label} (${key})` : label}
    aria-keyshortcuts=${key ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled ?? nothing}
    @click=${() => disabled === true || act()}
  >
    ${icon(path)}
  </button>`;
}

export function renderFrame({
  counter,
  timer,
  status,
  outcome,
  board,
  cover,
  tools,
}: Frame): TemplateResult {
  return html`<div part="bar">
      ${renderCounter('counter', 'img', counter)}
      <b part="status ${status}">${outcome}</b>
      ${renderCounter('timer', 'timer', timer)}
    </div>
    <div part="scroller">${board}</div>
    ${cover && html`<button part="cover" @click=${cover.act}>${icon(cover.icon)}${cover.label}</button>`}
    <div part="toolbar">${tools.map(renderTool)}</div>`;
}
