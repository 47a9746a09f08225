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
  /** It changes no tile, so it works under `readonly`. */
  readonly onlyLooks?: boolean;
  /** It is left out unless `controls` asks for it. */
  readonly onlyIfNamed?: boolean;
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
  /** The offer to take back a new game or a restart. */
  readonly offer: Pick<Tool, 'label' | 'act'> | undefined;
  readonly board: Element;
  /** While the game is paused, what covers the board. */
  readonly cover: Tool | undefined;
  readonly tools: readonly Tool[];
  readonly focusBoard: () => void;
}

/**
 * An icon, from a path on a 24 by 24 grid that is drawn with a round pen. The part is a box around
 * the drawing, because CSS can replace the content of a box, but not of an `<svg>`.
 */
export function icon(name: string, path: string): TemplateResult {
  return html`<i part="icon ${name}-icon" aria-hidden="true"
    ><svg viewBox="0 0 24 24"><path d=${path} /></svg
  ></i>`;
}

function renderCounter(
  part: string,
  role: string,
  { label, icon: path, value }: Counter,
): TemplateResult {
  return html`<span part=${part} role=${role} aria-label="${label}: ${value}" title=${label}
    >${icon(part, path)}${value}</span
  >`;
}

/** A disabled button keeps the focus, so that its game goes on hearing keys. */
function renderTool(
  { name, label, icon: path, act, key, pressed, disabled }: Tool,
  focusBoard: () => void,
): TemplateResult {
  const onClick = ({ detail }: MouseEvent): void => {
    // After a click by a pointer, which has a count, Space should not press the button again.
    if (detail) focusBoard();
    if (!disabled) act();
  };
  return html`<button
    part="button ${name}"
    aria-label=${label}
    title=${key ? `${label} (${key})` : label}
    aria-keyshortcuts=${key ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled ?? nothing}
    @click=${onClick}
  >
    ${icon(name, path)}<small part="caption">${label}</small>
  </button>`;
}

export function renderFrame({
  counter,
  timer,
  status,
  outcome,
  offer,
  board,
  cover,
  tools,
  focusBoard,
}: Frame): TemplateResult {
  return html`<div part="bar">
      ${renderCounter('counter', 'img', counter)}
      <slot name="status"><b part="status ${status}">${outcome}</b></slot>
      ${offer && html`<button part="action take-back" @click=${offer.act}>${offer.label}</button>`}
      ${renderCounter('timer', 'timer', timer)}
    </div>
    <div part="scroller">${board}</div>
    ${cover && html`<button part="cover" @click=${cover.act}>${icon(cover.name, cover.icon)}${cover.label}</button>`}
    <div part="toolbar" ?hidden=${tools.length === 0}>
      ${tools.map((tool) => renderTool(tool, focusBoard))}
    </div>`;
}
