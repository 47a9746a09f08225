import type { GameRecord, Score, Statistics } from '@tilegames/engine';
import { html, type TemplateResult } from 'lit';

/** A time to compare with someone else's. */
export interface Result {
  readonly ms: number;
  /** A hint, an undo or a restart. Every shared board counts as chosen, so that is no help. */
  readonly hadHelp: boolean;
}

export function resultOf({ ms, assists }: GameRecord): Result {
  return { ms, hadHelp: assists.some((assist) => assist !== 'seed') };
}

export function formatResult({ ms, hadHelp }: Result): string {
  return formatTime(ms) + (hadHelp ? ', with help' : '');
}

export function formatTime(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function renderStatistics({ played, won, streak, bestStreak }: Statistics): TemplateResult {
  const figures = { Played: played, Won: won, Streak: streak, 'Best streak': bestStreak };
  return html`<dl class="figures">
    ${Object.entries(figures).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

function renderTime(time: string, replay: (() => void) | undefined): unknown {
  return replay
    ? html`<button class="link" aria-label="Replay ${time}" @click=${replay}>${time}</button>`
    : time;
}

/** The score of the game with the id `current` stands out. A time whose game is kept gives its `replay`. */
export function renderBestTimes(
  scores: readonly Score[],
  current: string | undefined,
  replayOf: (id: string | undefined) => (() => void) | undefined,
): TemplateResult {
  if (scores.length === 0)
    return html`<p>
      No best time yet. To set one, win a new board with no hint, undo or restart.
    </p>`;
  const day = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });
  const rows = scores.map(
    ({ id, name, score, ms, date }, n) =>
      html`<tr aria-current=${id !== undefined && id === current}>
        <td>${n + 1}</td>
        <td>${renderTime(formatTime(ms), replayOf(id))}</td>
        <td title=${name}>${name || 'You'}</td>
        <td>${score}</td>
        <td title=${new Date(date).toLocaleString()}>${day.format(new Date(date))}</td>
      </tr>`,
  );
  return html`<table class="times" aria-label="Best times">
    <thead>
      <tr>
        ${['#', 'Best time', 'Name', 'Points', 'Date'].map((title) => html`<th>${title}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}
