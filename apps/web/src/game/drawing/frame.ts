// All that an element draws around its board.
import type { Game, Session } from '@tilegames/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { timerOf, toolsOf, toolsOnOffer, type Counter, type Tool } from '../input/controls.ts';
import { routeKey, type Keyed } from '../input/keys.ts';
import type { Notice } from './notice.ts';
import { outcomeOf } from '../outcome.ts';

/** An element, as its frame sees it. */
interface Framed<G extends Game> extends Keyed<G>, HTMLOrSVGElement {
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
  { name, label, icon: path, act, key, pressed, disabled }: Tool,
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

function renderGame<G extends Game>(element: Framed<G>, session: Session<G>): TemplateResult {
  const { gameplay, text } = element;
  const shown = gameplay.playback ?? session;
  const canTakeBack = gameplay.dealer.replaced && !element.readonly;
  const cover = toolsOf(element, session).find(({ name }) => name === 'resume');
  const tools = toolsOnOffer(element, session);
  return html`<div part="bar">
      ${renderCounter('counter', 'img', element.ownControls(shown).counter)}
      <slot name="status"><b part="status ${session.status}">${outcomeOf(session, text)}</b></slot>
      ${canTakeBack ? html`<button part="action take-back" @click=${() => element.takeBack()}>${text('takeBack')}</button>` : ''}
      ${renderCounter('timer', 'timer', timerOf(shown, text))}
    </div>
    <div part="scroller">${gameplay.grid!.element}</div>
    ${cover && html`<button part="cover" @click=${cover.act}>${icon(cover.name, cover.icon)}${cover.label}</button>`}
    <div part="toolbar" ?hidden=${tools.length === 0}>
      ${tools.map((tool) => renderTool(tool, element))}
    </div>`;
}

export function renderFrame<G extends Game>(element: Framed<G>): TemplateResult {
  const { advisor, gameplay, notice } = element;
  const { session, isUnsaved } = gameplay.dealer;
  const { message, announcement, isWaiting } = notice;
  const ending = advisor
    ? advisor.render()
    : html`<slot name="ending" part="ending" ?hidden=${gameplay.status === 'playing'}></slot>`;
  return html`<div id="box" class=${isWaiting ? 'waiting' : ''}>
    <div part="frame" @keydown=${(event: KeyboardEvent) => routeKey(event, element)}>
      ${session && renderGame(element, session)}
      <div id="notes">
        <p part="message" dir="auto" ?hidden=${!message}>${message}</p>
        ${ending}
        ${isUnsaved ? html`<p part="warning" role="alert">${element.text('notSaved')}</p>` : ''}
      </div>
      <span role="status">${announcement}</span>
    </div>
  </div>`;
}
