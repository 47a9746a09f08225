import { GAME_NAMES, TileGamesError, type CheckedRecord, type GameName } from '@tilegames/engine';
import { html, render, type TemplateResult } from 'lit';
import type { Standings } from '../../src/game/storage/standings.ts';
import { renderAnalyseButton } from '../analyse/position-link.ts';
import { playedGames, type PlayedGame } from '../board/played-games.ts';
import { renderSettings } from '../board/settings-dialog.ts';
import { renderZoomButtons } from '../board/zoom.ts';
import { dayOf } from '../daily/days.ts';
import { closeDialog, dialogButton } from '../page/dialog.ts';
import { renderRecentGames, settingsOfPlayed } from './recent-games.ts';
import { field } from '../page/controls.ts';
import { onFileDrop, renderFileInput } from '../page/file-input.ts';
import { openFile, renderSaveButton } from './files.ts';
import { gamePicker, GAMES, sessionOf } from '../games.ts';
import { boardFor, captionOf, currentGuest, settingsOf, type Guest } from './guest.ts';
import { showHeader } from '../page/header.ts';
import { renderHelp } from '../board/help.ts';
import { renderBestTimes, renderStatistics } from '../board/scores.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { shareBoard } from './share.ts';
import type { Board } from '../board/board.ts';
import { focusBoard } from '../board/stage.ts';
import { dismiss, tell, tellOfBadLink } from '../page/toast.ts';

/** The page for playing: the board, the choice of another, and the scores. */
class PlayPage {
  readonly #main = document.querySelector('main')!;
  #settings = SETTINGS.load();
  #guest: Guest | undefined;
  #board!: Board;
  #standings: Standings | undefined;
  /** The visitor's games of the kind on show, among which the best times have their replays. */
  #played: readonly PlayedGame[] = [];

  /** Shows what the address and the history ask for: a guest, or else the visitor's own game. */
  open(): void {
    dismiss();
    this.#guest = undefined;
    try {
      this.#guest = currentGuest();
    } catch (error) {
      tellOfBadLink(error);
    }
    const record = this.#guest?.record;
    this.#show({ ...SETTINGS.load(), ...(record && settingsOf(record.game, record)) });
  }

  async openFile(file: File): Promise<void> {
    try {
      const guest: Guest = { record: await openFile(file), file: file.name };
      history.pushState({ guest }, '', location.pathname);
      this.open();
    } catch (error) {
      if (!(error instanceof TileGamesError)) throw error;
      tell(`${file.name} cannot be opened: ${error.message}.`);
    }
  }

  get #game(): GameName {
    return GAME_NAMES.find((game) => game === this.#settings.game) ?? GAME_NAMES[0];
  }

  get #isFile(): boolean {
    return this.#guest?.file !== undefined;
  }

  #show(settings: Settings, takesFocus = true): void {
    this.#settings = settings;
    this.#board = boardFor(this.#game, settings, this.#guest);
    render(
      html`<button slot="ending" @click=${this.#share}>Share</button>
        ${renderAnalyseButton(this.#board)}`,
      this.#board,
    );
    void this.#refresh();
    if (takesFocus) void focusBoard(this.#board);
  }

  /** Goes on with a game from storage or, if it is over, reviews it. */
  readonly #openPlayed = (played: PlayedGame): void => {
    const record = played.load();
    closeDialog();
    dismiss();
    if (!record) {
      tell('That game is no longer kept.');
    } else if (played.source === 'daily') {
      location.assign(`./daily.html#${dayOf(record)}`);
    } else {
      const { shared } = played.choices;
      const guest = played.source === 'file' ? { record, file: '' } : shared && { record: shared };
      const settings = settingsOfPlayed(played, record);
      if (guest) history.pushState({ guest }, '', location.pathname);
      else this.#adopt(settings);
      this.#guest = guest;
      this.#show(settings);
      this.#board.record = record;
      if (sessionOf(record).status !== 'playing') void this.#board.seek(0);
    }
  };

  /** Shows the page as it is now, and again once the scores have been read. */
  async #refresh(): Promise<void> {
    const board = this.#board;
    this.#update();
    const standings = await board.standings();
    if (board !== this.#board) return;
    this.#standings = standings;
    this.#played = playedGames(['own'], [this.#game]);
    this.#update();
  }

  /** Makes these choices the visitor's own. The browser's Back button returns to a guest. */
  #adopt(settings: Settings): void {
    if (this.#guest || location.hash) history.pushState(null, '', location.pathname);
    this.#guest = undefined;
    // Another tab may have been given a name since this one read it.
    SETTINGS.save({ ...settings, player: SETTINGS.load().player });
  }

  #choose(change: Partial<Settings>): void {
    const settings = { ...this.#settings, ...change };
    this.#adopt(settings);
    dismiss();
    // Another game has its levels to choose from, and a custom level its fields.
    if (!change.game && change.level !== 'custom')
      this.#main.querySelector<HTMLElement>(':popover-open')?.hidePopover();
    // The fields of a custom level come next for the keys.
    this.#show(settings, change.level !== 'custom' || change.game !== undefined);
    const { record } = this.#board;
    // Whoever chooses a level wants to play it, and the game that has ended there is among the recent ones.
    if (record && sessionOf(record).status !== 'playing') this.#board.newGame();
  }

  #rename(player: string): void {
    this.#settings = { ...this.#settings, player };
    SETTINGS.save({ player });
    const { record } = this.#board;
    if (record && sessionOf(record).status === 'won') this.#board.nameWin(player);
    this.#update();
  }

  readonly #share = (): void => {
    this.#board.focus();
    void shareBoard(this.#board);
  };

  readonly #onReset = (): void => {
    // New game has ended the visit of a shared board.
    if (this.#guest && !this.#isFile && !this.#board.shared) this.#adopt(this.#settings);
    this.#followFile();
    void this.#refresh();
  };

  /** After a restart, or an undo of its end, a file's game goes on as another. A reload has to find that. */
  readonly #followFile = (): void => {
    const record = this.#isFile && (this.#board.record as CheckedRecord | undefined);
    if (!record || record.id === this.#guest!.record.id) return;
    this.#guest = { ...this.#guest, record };
    history.replaceState({ guest: this.#guest }, '');
  };

  #update(): void {
    this.#board.player = this.#settings.player;
    render(html`${this.#renderStage()} ${this.#renderPanel()}`, this.#main);
  }

  #renderStage(): TemplateResult {
    const game = GAMES[this.#game];
    const choice = this.#guest
      ? html`<div class="banner">
          <span role="status">${captionOf(this.#guest, this.#board)}</span>
          <button @click=${() => this.#choose(SETTINGS.load())}>Leave</button>
        </div>`
      : html`<button class="chooser" popovertarget="choices">
            ${game.title} <span>${game.describe(this.#settings)}</span>
          </button>
          <button @click=${this.#share}>Share</button>`;
    return html`<div
      class="stage"
      @game-end=${() => this.#update()}
      @game-move=${this.#followFile}
      @game-reset=${this.#onReset}
      @scores-change=${() => void this.#refresh()}
    >
      <h1 class="hidden">Play ${game.title}</h1>
      <div class="strip">
        ${choice} ${this.#game === 'mines' ? renderZoomButtons(this.#board) : ''}
      </div>
      ${this.#board}
    </div>`;
  }

  #renderPanel(): TemplateResult {
    const game = GAMES[this.#game];
    const standings = this.#standings;
    const replayOf = (id: string | undefined): (() => void) | undefined => {
      const played = this.#played.find((each) => each.id === id);
      return played && (() => this.#openPlayed(played));
    };
    return html`<div class="panel">
      <div class="choices" id="choices" popover>
        ${gamePicker(this.#game, (game) => this.#choose({ game }))}
        ${game.renderChoices(this.#settings, (change) => this.#choose(change))}
      </div>
      <section ?hidden=${this.#isFile}>
        <h2>Your games <small>${game.describe(this.#settings)}</small></h2>
        ${standings && renderStatistics(standings)}
        ${field('Your name', 'text', this.#settings.player, (player) => this.#rename(player), { maxLength: 40 })}
        ${standings && renderBestTimes(standings.bestTimes, this.#board.record?.id, replayOf)}
      </section>
      <div class="actions">
        ${dialogButton('Recent games', () => renderRecentGames(this.#openPlayed), this.#board)}
        <button @click=${this.#share}>Share this board</button>
        ${renderHelp(game.help, this.#board)} ${renderSettings(this.#board)}
        ${renderFileInput((file) => void this.openFile(file))} ${renderSaveButton(this.#board)}
      </div>
    </div>`;
  }
}

showHeader('index');
const page = new PlayPage();
page.open();
addEventListener('popstate', () => page.open());
onFileDrop((file) => void page.openFile(file));
