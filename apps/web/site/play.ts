import type { GameRecord, Score } from '@tilegames/engine';
import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import '../src/fifteen-puzzle/define.ts';
import '../src/mine-sweeper/define.ts';
import { copy, field, segments, toggle } from './controls.ts';
import { loadSettings, saveSettings, type Settings } from './settings.ts';
import { boardIn, linkTo } from './share.ts';

const GAMES = { mines: 'Minesweeper', fifteen: 'Fifteen' };
const LEVELS = {
  beginner: 'Beginner',
  intermediate: 'Intermediate',
  hard: 'Hard',
  custom: 'Custom',
};
const SIZES = Object.fromEntries([3, 4, 5, 6, 7, 8, 9].map((size) => [size, `${size}×${size}`]));

const AGAIN = ['Start again', 'Shift+R for the same board, Shift+N for a new one'];
const HELP = {
  mines: [
    ['Reveal', 'Click, tap or Enter'],
    ['Flag', 'Right click, long press or F'],
    ['Clear around a number', 'Click it once its mines are flagged'],
    ['Question mark', 'Shift and click, or Q'],
    ['Stuck?', 'H explains the next step, and O shows the chances'],
    AGAIN,
  ],
  fifteen: [
    ['Slide a tile', 'Click, swipe or an arrow key'],
    ['Slide a line', 'Click or swipe its far end'],
    ['Win', 'Put the numbers in order, with the gap last'],
    ['Stuck?', 'H shows the next move, and S solves it'],
    AGAIN,
  ],
};

/** The page for playing: the choice of game, the game, and its top scores. */
class PlayPage {
  readonly #main = document.querySelector('main')!;
  #settings = loadSettings();
  /** A board from a link. It is played apart from the visitor's own saved games. */
  #shared: GameRecord | undefined;
  #link = '';
  #notice = '';

  openLink(): void {
    try {
      this.#shared = boardIn(location.hash);
      this.#notice = this.#shared ? 'You are playing a shared board.' : '';
    } catch {
      this.#shared = undefined;
      this.#notice = 'That link is damaged, so here is a new board.';
    }
    this.#update();
  }

  get #element(): HTMLElementTagNameMap['mine-sweeper' | 'fifteen-puzzle'] | null {
    return this.#main.querySelector('mine-sweeper, fifteen-puzzle');
  }

  get #game(): keyof typeof GAMES {
    return (this.#shared?.game ?? this.#settings.game) === 'fifteen' ? 'fifteen' : 'mines';
  }

  #change(change: Partial<Settings>): void {
    this.#settings = { ...this.#settings, game: this.#game, ...change };
    saveSettings(this.#settings);
    if (!('player' in change)) {
      this.#shared = undefined;
      this.#link = this.#notice = '';
      history.replaceState(null, '', location.pathname);
    }
    this.#update();
  }

  /** A link and its notice are about one board. New game has no event, so any input is a cue to look. */
  #followBoard(): void {
    const record = this.#element?.record;
    if (!record) return;
    if (this.#shared && !record.assists.includes('seed')) {
      this.#change({});
    } else if (this.#link && this.#link !== linkTo(record)) {
      this.#link = this.#notice = '';
      this.#update();
    }
  }

  async #share(): Promise<void> {
    const record = this.#element?.record;
    if (!record) return;
    this.#link = linkTo(record);
    this.#notice = (await copy(this.#link)) ? 'Link copied.' : 'Copy this link:';
    this.#update();
  }

  /** The scores come from the element, so it is rendered first. */
  #update(): void {
    render(this.#render([]), this.#main);
    render(this.#render(this.#element?.scores ?? []), this.#main);
  }

  #render(scores: readonly Score[]): TemplateResult {
    return html`
      <h1 class="hidden">Play ${GAMES[this.#game]}</h1>
      <div class="choices">
        ${segments('Game', GAMES, this.#game, (game) => this.#change({ game }))}
        ${this.#renderChoices()}
      </div>
      <div
        class="stage"
        @game-end=${() => this.#update()}
        @click=${() => this.#followBoard()}
        @keyup=${() => this.#followBoard()}
      >
        ${keyed(this.#shared, this.#renderGame())}
      </div>
      <div class="share">
        <button @click=${() => void this.#share()}>Share this board</button>
        <span role="status">${this.#notice}</span>
        ${this.#link && html`<input readonly aria-label="Link to this board" .value=${this.#link} />`}
      </div>
      <div class="cards">
        <section>
          <h2>Top scores</h2>
          ${renderScores(scores)}
          ${field('Your name', 'text', this.#settings.player, (player) => this.#change({ player }))}
        </section>
        <section>
          <h2>How to play</h2>
          <dl>
            ${HELP[this.#game].map(
              ([what, how]) =>
                html`<dt>${what}</dt>
                  <dd>${how}</dd>`,
            )}
          </dl>
        </section>
      </div>
    `;
  }

  #renderChoices(): TemplateResult {
    const settings = this.#settings;
    const current = (value: string): string => (this.#shared ? '' : value);
    if (this.#game === 'fifteen') {
      return html`${segments('Size', SIZES, current(settings.size), (size) => this.#change({ size }))}
      ${toggle('Shuffle', settings.shuffle, (shuffle) => this.#change({ shuffle }))}`;
    }
    const custom = Object.entries({ rows: 'Rows', cols: 'Columns', mines: 'Mines' }).map(
      ([key, label]) =>
        field(label, 'number', settings[key as 'rows'], (value) => this.#change({ [key]: value })),
    );
    return html`${segments('Level', LEVELS, current(settings.level), (level) => this.#change({ level }))}
    ${toggle('No guessing', settings.noGuess, (noGuess) => this.#change({ noGuess }))}
    ${current(settings.level) === 'custom' ? html`<div class="choices">${custom}</div>` : nothing}`;
  }

  #renderGame(): TemplateResult {
    const { level, rows, cols, mines, noGuess, size, shuffle, player } = this.#settings;
    const isCustom = level === 'custom';
    const storageKey = this.#shared ? nothing : 'site';
    const record = guard([this.#shared], () => this.#shared);
    return this.#game === 'fifteen'
      ? html`<fifteen-puzzle
          storage-key=${storageKey}
          player=${player}
          size=${size}
          ?shuffle=${shuffle}
          .record=${record}
        ></fifteen-puzzle>`
      : html`<mine-sweeper
          storage-key=${storageKey}
          player=${player}
          level=${isCustom ? nothing : level}
          rows=${isCustom ? rows : nothing}
          cols=${isCustom ? cols : nothing}
          mines=${isCustom ? mines : nothing}
          first-click=${noGuess ? 'no-guess' : nothing}
          .record=${record}
        ></mine-sweeper>`;
  }
}

function renderScores(scores: readonly Score[]): TemplateResult {
  if (scores.length === 0)
    return html`<p>
      No wins at this level yet. A win without an undo, a restart or a hint is ranked.
    </p>`;
  const rows = scores.map(
    ({ name, score, ms, date }, n) =>
      html`<tr>
        <td>${n + 1}</td>
        <td>${name || 'You'}</td>
        <td>${score}</td>
        <td>${(ms / 1000).toFixed(1)} s</td>
        <td>${new Date(date).toLocaleDateString()}</td>
      </tr>`,
  );
  return html`<table>
    <thead>
      <tr>
        <th>#</th>
        <th>Name</th>
        <th>Score</th>
        <th>Time</th>
        <th>Date</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

const page = new PlayPage();
page.openLink();
addEventListener('hashchange', () => page.openLink());
