import { Session, type GameRecord } from '@tilegames/engine';
import { MINES, minesFigures } from '@tilegames/engine/mines';
import { html, render, type TemplateResult } from 'lit';
import {
  daysBefore,
  loadOutcomes,
  saveOutcome,
  seedOf,
  statisticsOn,
  today,
  type Outcomes,
} from './days.ts';
import { GAMES, sessionOf } from '../games.ts';
import { showHeader } from '../page/header.ts';
import { renderHelp } from '../page/help.ts';
import { formatResult, renderStatistics, resultOf } from '../board/scores.ts';
import { createBoard, focusBoard, forgetOldAttempts, type Board } from '../board/stage.ts';
import { share } from '../page/toast.ts';

const SQUARES = 10;
const MARKS = { won: '✓', lost: '✕', unplayed: '·' };

const nameOf = (day: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en', { ...options, timeZone: 'UTC' });

/** A finished game in a few lines, which give nothing of the board away. */
function summaryOf(day: string, record: GameRecord): string {
  const session = Session.open(MINES, record, () => 0);
  const { bbbv, bbbvDone, bbbvPerSecond } = minesFigures(session);
  const done = Math.floor((SQUARES * bbbvDone) / bbbv);
  const squares = Array.from({ length: SQUARES }, (_, n) =>
    n < done ? '🟦' : n > done ? '⬜' : '💥',
  );
  const time = formatResult(resultOf(record));
  return [
    `tilegames daily ${day}`,
    squares.join(''),
    session.status === 'won'
      ? `Cleared in ${time} (${bbbvPerSecond.toFixed(2)} 3BV/s)`
      : `Hit a mine at ${Math.floor((100 * bbbvDone) / bbbv)}%, after ${time}`,
    location.origin + location.pathname,
  ].join('\n');
}

function renderWeek(last: string, outcomes: Outcomes): TemplateResult {
  const days = [6, 5, 4, 3, 2, 1, 0].map((count) => {
    const day = daysBefore(last, count);
    const outcome = outcomes[day] ?? 'unplayed';
    return html`<li class=${outcome}>
      ${nameOf(day, { weekday: 'short' })}
      <b role="img" aria-label=${outcome}>${MARKS[outcome]}</b>
    </li>`;
  });
  return html`<ol class="week" aria-label="The last seven days">
    ${days}
  </ol>`;
}

/** The page of the daily board: one try at a board that is the same for everyone, and needs no guess. */
class DailyPage {
  readonly #main = document.querySelector('main')!;
  #day = '';
  #board: Board | undefined;

  /** Shows today's board, unless yesterday's is still being played. */
  refresh(): void {
    const session = this.#board?.record && sessionOf(this.#board.record);
    const isUnderWay = session?.started && session.status === 'playing';
    if (!this.#board || (this.#day !== today() && !isUnderWay)) {
      this.#day = today();
      this.#board = createBoard(
        'mines',
        {
          level: 'intermediate',
          'first-click': 'no-guess',
          opened: '',
          seed: String(seedOf(this.#day)),
          'storage-key': 'site-daily',
          controls: 'flag-mode hint pause review',
        },
        { unranked: '', whySeed: '' },
      );
      void focusBoard(this.#board);
    }
    this.#update(this.#board);
  }

  #update(board: Board): void {
    const day = this.#day;
    const record = board.record!;
    const { status } = sessionOf(record);
    const isOver = status !== 'playing';
    if (isOver) saveOutcome(day, status);
    const outcomes = loadOutcomes();
    const onShare = (): void =>
      void share('Your result gives nothing away.', summaryOf(day, record));
    const date = nameOf(day, { weekday: 'long', month: 'long', day: 'numeric' });
    render(
      html`<button slot="ending" class="primary" @click=${onShare}>Share your result</button>`,
      board,
    );
    render(
      html`<div class="stage" @game-end=${() => this.#update(board)}>${board}</div>
        <div class="panel">
          <section>
            <h1>${date}</h1>
            <p>
              ${isOver ? 'That was your one try. The next board comes at midnight.' : 'One board for everyone, and one try. It never needs a guess.'}
            </p>
          </section>
          <div class="actions">${renderHelp(GAMES.mines.help, board)}</div>
          <section>
            <h2>Your days</h2>
            ${renderWeek(day, outcomes)} ${renderStatistics(statisticsOn(day, outcomes))}
          </section>
        </div>`,
      this.#main,
    );
  }
}

showHeader('daily');
forgetOldAttempts('tilegames:site-daily:mines:game:');
const page = new DailyPage();
page.refresh();
addEventListener('storage', () => page.refresh());
document.addEventListener('visibilitychange', () => document.hidden || page.refresh());
