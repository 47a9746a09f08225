import {
  GAME_NAMES,
  type Game,
  type GameName,
  type GameRecord,
  type Score,
} from '@tilegames/engine';
import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameElement } from '../src/game/game-element.ts';
import type { GameTexts } from '../src/game/texts.ts';
import { copy, field } from './controls.ts';
import { gamePicker, GAMES } from './games.ts';
import { loadSettings, saveSettings, type Settings } from './settings.ts';
import { boardIn, linkTo } from './share.ts';

/** The page for playing: the choice of game, the game, and its top scores. */
class PlayPage {
  readonly #main = document.querySelector('main')!;
  #settings = loadSettings();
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

  get #element(): GameElement<Game, GameTexts> | null {
    return this.#main.querySelector(GAMES[this.#game].tag);
  }

  get #game(): GameName {
    const chosen = this.#shared?.game ?? this.#settings.game;
    return GAME_NAMES.find((game) => game === chosen) ?? GAME_NAMES[0];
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

  /** A link and its notice are about one board. */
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
    const game = GAMES[this.#game];
    const stage = { settings: this.#settings, shared: this.#shared };
    return html`
      <h1 class="hidden">Play ${game.title}</h1>
      <div class="choices">
        ${gamePicker(this.#game, (game) => this.#change({ game }))}
        ${game.renderChoices(stage, (change) => this.#change(change))}
      </div>
      <div
        class="stage"
        @game-end=${() => this.#update()}
        @game-reset=${() => this.#followBoard()}
        @game-move=${() => this.#followBoard()}
      >
        ${keyed(this.#shared, game.renderElement(stage))}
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
          ${field('Your name', 'text', this.#settings.player, (player) => this.#change({ player }), 40)}
        </section>
        <section>
          <h2>How to play</h2>
          <dl>
            ${game.help.map(
              ([what, how]) =>
                html`<dt>${what}</dt>
                  <dd>${how}</dd>`,
            )}
          </dl>
        </section>
      </div>
    `;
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
