import { GAME_NAMES, TileGamesError, type GameName } from '@tilegames/engine';
import { html, render, type TemplateResult } from 'lit';
import { field } from './controls.ts';
import { onFileDrop, openFile, saveFile } from './files.ts';
import { gamePicker, GAMES } from './games.ts';
import {
  captionOf,
  currentGuest,
  guestFromFile,
  isOnBoardOf,
  seat,
  settingsOf,
  type Guest,
} from './guest.ts';
import { showHeader } from './header.ts';
import { renderHelp } from './help.ts';
import { renderBestTimes, renderStatistics } from './scores.ts';
import { loadSettings, saveSettings, type Settings } from './settings.ts';
import { shareBoard } from './share.ts';
import { createBoard, focusBoard, type Board } from './stage.ts';
import { dismiss, tell } from './toast.ts';

/** The page for playing: the board, the choice of another, and the scores. */
class PlayPage {
  readonly #main = document.querySelector('main')!;
  #settings = loadSettings();
  #guest: Guest | undefined;
  #board!: Board;

  /** Shows what the address and the history ask for: a guest, or else the visitor's own game. */
  open(): void {
    dismiss();
    this.#guest = undefined;
    try {
      this.#guest = currentGuest();
    } catch (error) {
      const isNewer = error instanceof TileGamesError && error.code === 'newer-version';
      const fault = isNewer ? 'needs a newer version of this site' : 'is damaged or cut short';
      tell(`That link ${fault}, so this is not the board that was shared.`);
    }
    const record = this.#guest?.record;
    this.#show({ ...loadSettings(), ...(record && settingsOf(record.game, record)) });
  }

  async openFile(file: File): Promise<void> {
    try {
      history.pushState(
        { guest: guestFromFile(await openFile(file), file.name) },
        '',
        location.pathname,
      );
      this.open();
    } catch (error) {
      if (!(error instanceof TileGamesError)) throw error;
      tell(`${file.name} cannot be opened: ${error.message}.`);
    }
  }

  /** Shows the scores and the name as they are now. Another tab may have changed them. */
  refresh(): void {
    this.#settings = { ...this.#settings, player: loadSettings().player || this.#settings.player };
    this.#update();
  }

  get #game(): GameName {
    return GAME_NAMES.find((game) => game === this.#settings.game) ?? GAME_NAMES[0];
  }

  #show(settings: Settings): void {
    this.#settings = settings;
    this.#board = createBoard(this.#game, {
      ...GAMES[this.#game].attributesFor(settings),
      'storage-key': 'site',
      seed: this.#guest ? String(this.#guest.seed) : false,
    });
    if (this.#guest) seat(this.#guest, this.#board);
    this.#update();
    void focusBoard(this.#board);
  }

  #choose(change: Partial<Settings>): void {
    const settings = { ...this.#settings, ...change };
    // Back returns to a guest.
    if (this.#guest || location.hash) history.pushState(null, '', location.pathname);
    this.#guest = undefined;
    saveSettings(settings);
    dismiss();
    // Another game has its levels to choose from, and a custom level its fields.
    if (!change.game && change.level !== 'custom')
      this.#main.querySelector<HTMLElement>(':popover-open')?.hidePopover();
    this.#show(settings);
  }

  #rename(player: string): void {
    this.#settings = { ...this.#settings, player };
    saveSettings({ player });
    this.#update();
  }

  /** After New game on a guest, the address no longer stands for the board, and a reload must not go by it. */
  #onReset(): void {
    const guest = this.#guest;
    if (guest && !isOnBoardOf(guest, this.#board.record))
      history.replaceState({ guest }, '', location.pathname);
    dismiss();
    this.#update();
  }

  #update(): void {
    this.#board.player = this.#settings.player;
    render(html`${this.#renderStage()} ${this.#renderPanel()}`, this.#main);
  }

  #renderStage(): TemplateResult {
    const game = GAMES[this.#game];
    const guest = this.#guest;
    const caption =
      guest && isOnBoardOf(guest, this.#board.record) && captionOf(guest, this.#board);
    return html`<div
      class="stage"
      @game-end=${() => this.#update()}
      @game-reset=${() => this.#onReset()}
    >
      <h1 class="hidden">Play ${game.title}</h1>
      <div class="chooser">
        <button popovertarget="choices">
          ${game.title} <span>${game.describe(this.#settings)}</span>
        </button>
        <button @click=${() => this.#share()}>Share</button>
      </div>
      ${caption ? html`<p class="banner" role="status">${caption}</p>` : ''} ${this.#board}
    </div>`;
  }

  #share(): void {
    this.#board.focus();
    void shareBoard(this.#board);
  }

  #renderPanel(): TemplateResult {
    const game = GAMES[this.#game];
    const board = this.#board;
    const onFile = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void this.openFile(input.files[0]);
      // Otherwise the same file could not be chosen twice in a row.
      input.value = '';
    };
    return html`<div class="panel">
      <div class="choices" id="choices" popover>
        ${gamePicker(this.#game, (game) => this.#choose({ game }))}
        ${game.renderChoices(this.#settings, (change) => this.#choose(change))}
      </div>
      <div class="actions">
        <button @click=${() => this.#share()}>Share this board</button>
        ${renderHelp(game.help)}
        <label class="file">Open a file<input type="file" @change=${onFile} /></label>
        <button @click=${() => board.record && saveFile(board.record)}>Save to a file</button>
      </div>
      <section>
        <h2>Your games <small>${game.describe(this.#settings)}</small></h2>
        ${renderStatistics({ played: 0, won: 0, streak: 0, bestStreak: 0 })}
        ${renderBestTimes(board.scores, board.record?.id)}
        ${field('Your name', 'text', this.#settings.player, (player) => this.#rename(player), 40)}
      </section>
    </div>`;
  }
}

showHeader('index');
const page = new PlayPage();
page.open();
addEventListener('popstate', () => page.open());
addEventListener('storage', () => page.refresh());
onFileDrop((file) => void page.openFile(file));
