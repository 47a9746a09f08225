// The controls for looking through a finished game or a film.
import type { Game } from '@tilegames/engine';
import type { TemplateResult } from 'lit';
import type { AdvisorHost } from './advisor-host.ts';
import type { Translate } from '../texts.ts';

/** A move that is worth a look: how many came before it, and its kind, which gives it a colour. */
export interface Stop {
  readonly at: number;
  readonly kind: string;
}

export interface ReviewPanel {
  readonly at: number;
  readonly length: number;
  /** In order. A game whose moves are not judged has no list, and gets no buttons to jump by. */
  readonly stops: readonly Stop[] | undefined;
  /** What the whole game adds up to. */
  readonly sum: string;
  /** If not, it is a film with no verdicts. */
  readonly isReview: boolean;
  readonly isPlaying: boolean;
  readonly seek: (moves: number) => void;
  readonly setPlaying: (playing: boolean) => void;
  /** Ends the review or, in a film, opens it, if that is on offer. */
  readonly switchReview: (() => void) | undefined;
}

const ICONS = {
  jumpBack: 'M12 6l-6 6 6 6M19 6l-6 6 6 6',
  stepBack: 'M15 6l-6 6 6 6',
  stepOn: 'M9 6l6 6-6 6',
  jumpOn: 'M5 6l6 6-6 6M12 6l6 6-6 6',
};

const PLAY_ICON = 'M8 5v14l11-7z';
const PAUSE_ICON = 'M9 6v12M15 6v12';

type Step = keyof typeof ICONS;

/** The slider has the arrow keys, Home and End by itself. */
const KEYS: Readonly<Partial<Record<string, Step>>> = { PageUp: 'jumpBack', PageDown: 'jumpOn' };

const ARROWS: typeof KEYS = {
  ArrowLeft: 'stepBack',
  ArrowDown: 'stepBack',
  ArrowRight: 'stepOn',
  ArrowUp: 'stepOn',
};

/** Where each button leads, if anywhere. */
function targetsOf({ at, length, stops }: ReviewPanel): Record<Step, number | undefined> {
  return {
    jumpBack: stops?.filter((stop) => stop.at < at).at(-1)?.at,
    stepBack: at > 0 ? at - 1 : undefined,
    stepOn: at < length ? at + 1 : undefined,
    jumpOn: stops?.find((stop) => stop.at > at)?.at,
  };
}

/** Names the move that is about to be made. */
export function placeOf(
  { at, length }: Pick<ReviewPanel, 'at' | 'length'>,
  text: Translate,
): string {
  return at < length ? text('moveOf', { move: at + 1, moves: length }) : text('theEnd');
}

export function renderReviewPanel(
  { html, icon }: Pick<AdvisorHost<Game>, 'html' | 'icon'>,
  text: Translate,
  panel: ReviewPanel,
): TemplateResult {
  const { at, length, stops, sum, isReview, isPlaying, seek, setPlaying, switchReview } = panel;
  const targets = targetsOf(panel);
  const go = (step: Step): void => {
    if (targets[step] !== undefined) seek(targets[step]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const jump = stops && KEYS[event.key];
    // From a button, these would otherwise go to the board.
    const step = (event.target as Element).localName === 'button' && ARROWS[event.key];
    if (jump) go(jump);
    else if (step) go(step);
    else if (event.key === 'Escape' && isReview) switchReview?.();
    else return;
    event.preventDefault();
  };
  const button = (step: Step): TemplateResult =>
    html`<button part="step" aria-disabled=${targets[step] === undefined} @click=${() => go(step)}>
      ${icon('step', ICONS[step])}<small part="caption">${text(step)}</small>
    </button>`;
  const steps = (Object.keys(ICONS) as Step[]).filter((step) => stops ?? step.startsWith('step'));
  const play = html`<button part="step play" @click=${() => setPlaying(!isPlaying)}>
    ${icon('play', isPlaying ? PAUSE_ICON : PLAY_ICON)}<small part="caption"
      >${text(isPlaying ? 'pause' : 'play')}</small
    >
  </button>`;
  const buttons = steps.map(button);
  buttons.splice(steps.length / 2, 0, play);
  const [switchPart, switchText] = isReview
    ? ['close-review', 'closeReview']
    : ['review', 'review'];
  // A style attribute would break a strict content security policy, so the marks are SVG.
  const mark = ({ at, kind }: Stop): TemplateResult =>
    html`<svg class=${kind}><circle cx="${(100 * at) / length}%" cy="50%" r="4" /></svg>`;

  return html`<div
    part="review-panel"
    role="group"
    aria-label=${text(isReview ? 'review' : 'film')}
    @keydown=${onKeyDown}
  >
    <div class="place">
      <strong>${placeOf(panel, text)}</strong>
      ${switchReview && html`<button part="action ${switchPart}" @click=${switchReview}>${text(switchText)}</button>`}
    </div>
    <div class="track">
      <div aria-hidden="true">${stops?.map(mark)}</div>
      <input
        part="timeline"
        type="range"
        aria-label=${text('timeline')}
        aria-valuetext=${placeOf(panel, text)}
        max=${length}
        .value=${`${at}`}
        @input=${({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber)}
      />
    </div>
    <div class="steps">${buttons}</div>
    <slot name="review"></slot>
    <p class="sum" ?hidden=${!sum}>${sum}</p>
  </div>`;
}
