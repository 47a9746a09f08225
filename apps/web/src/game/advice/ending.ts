// What comes under the board once a game is over.
import type { Game, Session, Unranked } from '@tilegames/engine';
import type { TemplateResult } from 'lit';
import type { AdvisorHost } from './advisor-host.ts';
import type { ENDING } from './ending-texts.ts';
import type { Standings } from '../storage/standings.ts';
import type { Translate } from '../texts.ts';

/** One thing that players count. */
export interface Figure {
  readonly name: string;
  readonly value: string;
}

const REASONS: Readonly<Record<Exclude<Unranked, 'lost'>, keyof typeof ENDING>> = {
  seed: 'whySeed',
  restart: 'whyRestart',
  undo: 'whyUndo',
  hint: 'whyHint',
  'no-mines': 'whyNoMines',
  'no-moves': 'whyNoMoves',
};

/** Writes a number as the language of an element does, and in English if `lang` names none. */
export function formatNumber(element: Element, value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  try {
    return value.toLocaleString(element.closest('[lang]')?.getAttribute('lang') ?? 'en', options);
  } catch {
    return value.toLocaleString('en', options);
  }
}

/** The place of a game among the best times, from 1, or else 0. */
export function rankOf({ id, unranked }: Session<Game>, { bestTimes }: Standings): number {
  return id && unranked.length === 0 ? bestTimes.findIndex((score) => score.id === id) + 1 : 0;
}

/** The points of a win, and then its rank, or why it has none. */
export function resultOf(session: Session<Game>, rank: number, text: Translate): string {
  const { score, ms } = session.score('', new Date());
  const result = text('result', { score, seconds: (ms / 1000).toFixed(1) });
  const reasons = session.unranked.flatMap((why) => (why === 'lost' ? [] : text(REASONS[why])));
  if (reasons.length > 0) return [result, text('unranked'), ...reasons].join(' ');
  return rank ? `${result} ${text('rank', { rank })}` : result;
}

export interface Ending {
  readonly figures: readonly Figure[];
  /** Whether the time is the best there has been. */
  readonly isBest: boolean;
  readonly actions: unknown;
}

export function renderEnding(
  { html }: Pick<AdvisorHost<Game>, 'html'>,
  { figures, isBest, actions }: Ending,
): TemplateResult {
  const figure = ({ name, value }: Figure): TemplateResult =>
    html`<div part="figure">
      <dt part="figure-name">${name}</dt>
      <dd part="figure-value">${value}</dd>
    </div>`;
  return html`<div part="ending" class=${isBest ? 'best' : ''}>
    <dl>${figures.map(figure)}</dl>
    <div class="actions">${actions}<slot name="ending"></slot></div>
  </div>`;
}
