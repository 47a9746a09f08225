// All that an element draws around its board.
import type { Game } from '@tilegames/engine';
import { html, nothing, type TemplateResult } from 'lit';
import {
  listedAs,
  timerOf,
  toolsOf,
  toolsOnOffer,
  type Controlled,
  type Counter,
  type Tool,
} from '../input/controls.ts';
import type { Keyboard } from '../input/keyboard.ts';
import type { Progress } from '../progress.ts';
import type { Notice } from './notice.ts';
import { outcomeOf } from '../outcome.ts';

/** An element, as its frame sees it. */
interface Framed<G extends Game> extends Controlled<G>, HTMLOrSVGElement {
  readonly keyboard: Keyboard<G>;
  readonly notice: Notice;
  readonly advisor: { render(): unknown } | undefined;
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
  { name, label, icon: path, act, pressed, disabled }: Tool,
  key: string | undefined,
  element: HTMLOrSVGElement,
): TemplateResult {
  const onClick = ({ detail }: MouseEvent): void => {
    // After a click by a pointer, which has a count, Space should not press the button again.
    if (detail) element.focus();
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

function renderGame<G extends Game>(element: Framed<G>, progress: Progress): TemplateResult {
  const { gameplay, text, keyTable } = element;
  const { counter } = element.ownControls();
  const timer = timerOf(gameplay.playback ?? progress, text);
  const canTakeBack = gameplay.dealer.replaced && !element.readonly;
  const cover = gameplay.isCovered
    ? toolsOf(element).find(({ name }) => name === 'resume')
    : undefined;
  const tools = toolsOnOffer(element);
  return html`<div part="bar" class=${(counter ?? timer) ? '' : 'bare'}>
      ${counter && renderCounter('counter', 'img', counter)}
      <slot name="status"
        ><b part="status ${progress.status}">${outcomeOf(progress, text)}</b></slot
      >
      ${canTakeBack ? html`<button part="action take-back" @click=${() => element.takeBack()}>${text('takeBack')}</button>` : ''}
      ${timer && renderCounter('timer', 'timer', timer)}
    </div>
    <div part="scroller">${gameplay.grid!.element}</div>
    ${cover && html`<button part="cover" @click=${cover.act}>${icon(cover.name, cover.icon)}${cover.label}</button>`}
    <div part="toolbar" ?hidden=${tools.length === 0}>
      ${tools.map((tool) => renderTool(tool, keyTable[listedAs(tool)]?.[0], element))}
    </div>`;
}

export function renderFrame<G extends Game>(element: Framed<G>): TemplateResult {
  const { advisor, gameplay, notice, keyboard } = element;
  const progress = gameplay.progress();
  const { session, isUnsaved } = gameplay.dealer;
  const { message, announcement, isWaiting } = notice;
  const isOver = !!progress && gameplay.status !== 'playing';
  // The advisor has a fuller ending for a game of the element's own.
  const plainEnding =
    advisor && session ? '' : html`<slot name="ending" part="ending" ?hidden=${!isOver}></slot>`;
  return html`<div id="box" class=${isWaiting ? 'waiting' : ''}>
    <div part="frame" @keydown=${keyboard} @keypress=${keyboard} @keyup=${keyboard}>
      ${progress && renderGame(element, progress)}
      <div id="notes">
        <p part="message" dir="auto" ?hidden=${!message}>${message}</p>
        ${plainEnding}${advisor?.render()}
        ${isUnsaved ? html`<p part="warning" role="alert">${element.text('notSaved')}</p>` : ''}
      </div>
      <span role="status">${announcement}</span>
    </div>
  </div>`;
}
