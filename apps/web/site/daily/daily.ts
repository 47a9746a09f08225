import { Session, type CheckedRecord, type GameRecord } from '@tilegames/engine';
import { MINES, minesFigures } from '@tilegames/engine/mines';
import { html, render, type TemplateResult } from 'lit';
import {
  dayOf,
  daysBefore,
  loadOutcomes,
  OUTCOMES_KEY,
  saveOutcome,
  seedOf,
  statisticsOn,
  today,
  type Outcomes,
} from './days.ts';
import { GAMES, sessionOf } from '../games.ts';
import { showHeader } from '../page/header.ts';
import { renderHelp } from '../board/help.ts';
import { formatResult, renderStatistics, resultOf } from '../board/scores.ts';
import type { Board } from '../board/board.ts';
import { createBoard, focusBoard } from '../board/stage.ts';
import { attempt } from '../../src/game/storage/local-storage.ts';
import { renderAnalyseButton } from '../analyse/position-link.ts';
import { playedGames, STORAGE_KEYS } from '../board/played-games.ts';
import { renderSettings } from '../board/settings-dialog.ts';
import { renderZoomButtons } from '../board/zoom.ts';
import { share } from '../page/toast.ts';

const SQUARES = 10;
const MARKS = { won: '✓', lost: '✕', unplayed: '·' };
const ABOUT = {
  today: {
    open: 'One board for everyone, and one try. It never needs a guess.',
    over: 'That was your one try. The next board comes at midnight.',
  },
  earlier: {
    open: 'You began this board on its day, so it still counts for that day.',
    over: 'That was your one try. A new board is ready.',
  },
};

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

/** A day's game, if it has moves. */
function gameOn(day: string): CheckedRecord | undefined {
  return playedGames(['daily'])
    .map((played) => played.load())
    .find((record) => record && dayOf(record) === day);
}

function isUnderWay(record: GameRecord | undefined): boolean {
  const session = record && attempt(() => sessionOf(record));
  return !!session?.started && session.status === 'playing';
}

/** The page of the daily board: one try at a board that is the same for everyone, and needs no guess. */
class DailyPage {
  readonly #main = document.querySelector('main')!;
  #day = '';
  #board: Board | undefined;

  refresh(): void {
    const day = this.#dayToShow();
    if (!this.#board || day !== this.#day) {
      this.#day = day;
      this.#board = createBoard(
        'mines',
        {
          level: 'intermediate',
          'first-click': 'no-guess',
          opened: '',
          seed: String(seedOf(day)),
          'storage-key': STORAGE_KEYS.daily,
          controls: 'flag-mode hint pause review',
        },
        { unranked: '', whySeed: '' },
      );
      void focusBoard(this.#board);
    }
    this.#update(this.#board);
  }

  /** The day in the address, if it has been played. Or else today, unless a game has run past midnight. */
  #dayToShow(): string {
    const asked = location.hash.slice(1);
    if (asked === today()) return today();
    if (asked && gameOn(asked)) return asked;
    if (isUnderWay(this.#board?.record)) return this.#day;
    const yesterday = daysBefore(today(), 1);
    return !gameOn(today()) && isUnderWay(gameOn(yesterday)) ? yesterday : today();
  }

  #update(board: Board): void {
    const day = this.#day;
    const isToday = day === today();
    // An earlier day stays, through a reload or a change of tab, until the visitor asks for today's.
    if (!isToday) history.replaceState(null, '', `#${day}`);
    else if (location.hash && board.record!.moves.length > 0)
      history.replaceState(null, '', location.pathname);
    const record = board.record!;
    const { status } = sessionOf(record);
    const isOver = status !== 'playing';
    if (isOver) saveOutcome(day, status);
    const outcomes = loadOutcomes();
    // A streak does not end at midnight while yesterday's game can still be won.
    const lastDay = !isOver && day === daysBefore(today(), 1) ? day : today();

    const onShare = (): void =>
      void share('Your result gives nothing away.', summaryOf(day, record));
    const date = nameOf(day, { weekday: 'long', month: 'long', day: 'numeric' });
    const toToday = isToday ? '' : html`<a class="primary" href="#${today()}">Today’s board</a>`;
    render(
      html`<button slot="ending" class="primary" @click=${onShare}>Share your result</button>
        ${renderAnalyseButton(board)}`,
      board,
    );
    render(
      html`<div class="stage" @game-end=${() => this.#update(board)}>
          <div class="strip"><b>${date}</b> ${toToday} ${renderZoomButtons(board)}</div>
          ${board}
        </div>
        <div class="panel">
          <section>
            <h1>${date}</h1>
            <p>${ABOUT[isToday ? 'today' : 'earlier'][isOver ? 'over' : 'open']}</p>
            ${toToday}
          </section>
          <div class="actions">${renderHelp(GAMES.mines.help, board)} ${renderSettings(board)}</div>
          <section>
            <h2>Your days</h2>
            ${renderWeek(today(), outcomes)} ${renderStatistics(statisticsOn(lastDay, outcomes))}
          </section>
        </div>`,
      this.#main,
    );
  }
}

showHeader('daily');
const page = new DailyPage();
page.refresh();
addEventListener('hashchange', () => page.refresh());
addEventListener('storage', ({ key }) => key === OUTCOMES_KEY && page.refresh());
document.addEventListener('visibilitychange', () => document.hidden || page.refresh());
