import {
  TileGamesError,
  type Game,
  type GameRecord,
  type Score,
  type Session,
  type Status,
} from '@tilegames/engine';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { GameAdvisor, TemplateTools } from './advice/advisor-host.ts';
import {
  attribute,
  choice,
  choicesOf,
  JSON_VALUE,
  NUMBER,
  property,
  REFLECTED_SWITCH,
  SWITCH,
  TEXT,
  toText,
  WORD,
  type Choices,
} from './attributes.ts';
import { icon, renderFrame } from './drawing/frame.ts';
import { Notice } from './drawing/notice.ts';
import { Sheets } from './drawing/sheets.ts';
import { Sizer } from './drawing/sizer.ts';
import { States } from './drawing/states.ts';
import type { TileGrid } from './drawing/tile-grid.ts';
import { Gameplay } from './gameplay.ts';
import { checkControls, type Controls } from './input/controls.ts';
import { Keyboard } from './input/keyboard.ts';
import type { GivenKeys, KeyTable } from './input/keys.ts';
import type { Progress } from './progress.ts';
import type { Dealer, GameMaker, Mode } from './storage/dealer.ts';
import { attempt } from './storage/local-storage.ts';
import type { Standings } from './storage/standings.ts';
import { fill, type GameTexts, type TextValues } from './texts.ts';

/** A snapshot of what both games have. */
export interface GameState {
  readonly status: Status;
  /** The time on the clock. */
  readonly ms: number;
  readonly paused: boolean;
}

/**
 * What a page can set, call and style on every game's element. Members that are marked internal are for
 * this package alone.
 *
 * @csspart frame - The box around everything.
 * @csspart bar - The line above the board, with the parts `counter`, `status` and `timer`.
 * @csspart status - The text that says how the game ended. It also has `playing`, `won` or `lost`.
 * @csspart scroller - What scrolls when the board does not fit.
 * @csspart board - The grid of `row`s.
 * @csspart r0-c1 - The tile in row 0 and column 1. Every tile has such a name.
 * @csspart cover - The button that hides the board during a pause.
 * @csspart toolbar - The line of buttons.
 * @csspart button - Every button. It also has its own name: `hint`, `undo`, `pause`, `resume`, `restart` or `new-game`.
 * @csspart caption - The name under a button's icon.
 * @csspart message - The line under the buttons, for hints, results and errors.
 * @csspart warning - The line that says that storage has refused the game or its score.
 * @csspart ending - What comes under the board once the game is over. Each `figure` in it has a `figure-name` and a `figure-value`.
 * @csspart action - Every button that is a word. It also has `take-back`, `play-again`, `review` or `close-review`.
 * @csspart review-panel - The controls of a review or a film: the slider `timeline`, and `step` buttons, of which one is also `play`.
 * @csspart icon - Every icon. It also has its owner's name followed by `-icon`, as in `timer-icon` and `undo-icon`. `content: url(…)` replaces its drawing.
 *
 * @slot status - Goes in the middle of the bar, in place of the text that says how the game ended.
 * @slot r0-c1 - Goes over the tile in row 0 and column 1, and likewise for every tile. It lets clicks through, and screen readers read it after the tile.
 * @slot ending - The page's own buttons for a finished game, such as Share. They go beside Play again and Review.
 * @slot review - The page's own buttons for a review.
 *
 * @cssstate playing - The game is not over.
 * @cssstate won - The game is won.
 * @cssstate lost - The game is lost.
 * @cssstate paused - The game or the film is paused. It is `playing` too.
 * @cssstate reviewing - A finished game is being looked through. It is `won` or `lost` too.
 * @cssstate pressing - A mouse button or a finger is holding a tile down.
 *
 * @cssprop --game-background - The frame's background.
 * @cssprop --game-color - The colour of the text and icons around the board.
 * @cssprop --game-accent - The colour of whatever is switched on or pointed out.
 * @cssprop --tile-size - The width of a tile where there is room.
 * @cssprop --tile-min-size - The width below which the board scrolls instead of shrinking.
 * @cssprop --tile-max-size - Under `fit`, the width above which tiles do not grow.
 * @cssprop --tile-radius - A tile's corners.
 *
 * @fires {CustomEvent<GameStartDetail>} game-start - The first move of a game has started its clock.
 * @fires {CustomEvent<GameIntentDetail>} game-intent - The player is about to make the move in `detail`. `preventDefault()` stops it. Under `position` or `view`, it is all that a reveal does.
 * @fires {CustomEvent<GameMoveDetail>} game-move - A move was made or undone. `detail.action` says which, and `detail.source` is `player`, `script`, `solver` or `tab`.
 * @fires {CustomEvent<GameEndDetail>} game-end - The game is over. `detail` has `won`, `level`, `ms`, `score`, `ranked`, and the reasons against that as `unranked`. Minesweeper adds `bbbv`, `bbbvDone`, `bbbvPerSecond`, `clicks` and `efficiency`; Fifteen adds `moves` and `movesPerSecond`.
 * @fires {CustomEvent<GameStartDetail>} scores-change - A result was stored or named, in this tab or another. Read `scores` or `standings()` again.
 * @fires {CustomEvent<GameResetDetail>} game-reset - Another game, a restart or another tab's move has replaced the game on show. `detail.restart` is true for a restart.
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute, a record or a view was refused, or the solver's file is missing. `detail` has `code` and `message`, and for numbers that no mines fit, their indices as `clues`.
 */
export abstract class GameElement<
  G extends Game,
  Texts extends Partial<GameTexts>,
  Advisor extends GameAdvisor = GameAdvisor,
> extends LitElement {
  /** From 0 to 4294967295. Makes the first board the same each time. A game on that board is not ranked. */
  @choice(NUMBER) seed: number | undefined;
  /** `assignment` plays by the rules of the course assignment. The default is `classic`. */
  @choice(WORD) rules: 'classic' | 'assignment' | undefined;
  /** Seconds until the game is lost. */
  @choice(NUMBER) timeLimit: number | undefined;
  /** Keeps the game and the top scores in `localStorage` under this name. */
  @attribute(TEXT) storageKey: string | undefined;
  /** The name on the scores. */
  @attribute(TEXT) player: string | undefined;
  /** The buttons on offer, by their part names, as in `hint undo`; or `none`. A button that is left out has no key either. Methods still work. */
  @attribute(TEXT) controls: string | undefined;
  /** Gives actions other keys, as in `{ "hint": "T", "undo": ["Z", "Backspace"] }`. The attribute takes JSON. */
  @attribute(JSON_VALUE) keys: GivenKeys | undefined;
  /** No click, touch or key changes the game. Methods still work. */
  @attribute(REFLECTED_SWITCH) readonly = false;
  /** Makes the tiles grow or shrink to fill the element's box. A wide board in a tall box is shown turned. */
  @attribute(REFLECTED_SWITCH) fit = false;
  /** Texts in place of the English ones. The attribute takes JSON. */
  @attribute(JSON_VALUE) texts: Texts | undefined;
  /** The URL of a record to show as a film, in place of a game. Its end is on show until it is played. */
  @attribute(TEXT) src: string | undefined;
  /** Plays `src`, or a `record` that was set, from its start. It waits for a reader who has asked for reduced motion. */
  @attribute(SWITCH) autoplay = false;
  /** Starts a film again after its end. */
  @attribute(SWITCH) loop = false;
  /** How fast a film or a review plays. The default is 1, the pace of the game itself. */
  @attribute(NUMBER) speed: number | undefined;
  /** Someone else's board, as the engine's `shareRecord` gives it. It overrides the attributes that choose a board, and is not ranked. With `storage-key`, the attempt is kept apart from the player's own game, even once it is over. A new game sets this back to undefined. */
  @property() shared: GameRecord | undefined;

  /** It is there once its file has come. @internal */
  advisor: Advisor | undefined;
  /** @internal */
  readonly gameplay: Gameplay<G>;
  /** @internal */
  readonly notice: Notice;
  /** @internal */
  readonly states = new States(this);
  /** @internal */
  readonly sheets = new Sheets(this);
  /** @internal */
  readonly keyboard = new Keyboard<G>(this);
  /** Each action's keys, with those of `keys` in their place. @internal */
  keyTable: KeyTable;

  readonly #english: Readonly<Record<string, string>>;
  readonly #usualKeys: KeyTable;
  readonly #dealer: Dealer<G>;
  /** The record that the page has set, until a new game takes its place. */
  #given: GameRecord | undefined;
  /** The film that the advisor was last asked to open. */
  #opened: string | GameRecord | undefined;
  /** What is wrong with the attributes that do not choose a board. */
  #fault: TileGamesError | undefined;
  #hadFocus = false;
  #hasWaited = false;

  /** @internal */
  constructor(maker: GameMaker<G>, english: Readonly<Record<string, string>>, keys: KeyTable) {
    super();
    this.#english = english;
    this.keyTable = this.#usualKeys = keys;
    this.notice = new Notice(this.text, () => this.requestUpdate());
    const grid = (): TileGrid | undefined => this.gameplay.progress() && this.gameplay.grid;
    this.addController(new Sizer(this, grid));
    // A child may ask for the slot of a tile.
    const children = { childList: true, subtree: true, attributeFilter: ['slot'] };
    new MutationObserver(() => this.requestUpdate()).observe(this, children);
    this.gameplay = new Gameplay(this, maker);
    this.#dealer = this.gameplay.dealer;
  }

  /** The whole game as plain data. Setting it opens that game, whether it comes from an element or from the terminal. A finished one shows its ending, and `seek` reviews it. */
  @property({ noAccessor: true })
  get record(): GameRecord | undefined {
    return this.gameplay.session()?.record();
  }

  set record(record: GameRecord | undefined) {
    this.#given = record;
    this.requestUpdate();
    if (!record) return;
    this.#dealer.follow();
    if (this.gameplay.open(() => this.#dealer.open(record))) this.#dealer.given = record;
  }

  /** @internal */
  get mode(): Mode {
    return this.film ? 'film' : 'game';
  }

  /** The record to play as a film, or its URL. @internal */
  get film(): string | GameRecord | undefined {
    return (toText(this.src) as string | undefined) ?? (this.autoplay ? this.#given : undefined);
  }

  /** The game on show, if it is the page that holds it. @internal */
  get outside(): Progress | undefined {
    return undefined;
  }

  /** The ten wins with the most points at the current level, if there is a `storage-key`. */
  get scores(): readonly Score[] {
    this.#dealer.follow();
    return this.#dealer.scores();
  }

  /** Gives a promise of `{ bestTimes, played, won, streak, bestStreak }` for the current level, with no-guess games apart. `bestTimes` has the ten fastest ranked wins. It gives undefined if an attribute is bad, or the solver's file is missing. */
  async standings(): Promise<Standings | undefined> {
    await this.advise(() => undefined, false);
    return this.advisor?.standings();
  }

  /** Puts a name on the last win that this element has stored, and returns whether there was one. */
  nameWin(name: string): boolean {
    const isNamed = this.#dealer.nameWin(name);
    if (isNamed) this.gameplay.emit('scores-change');
    return isNamed;
  }

  /** Starts a game on another board. With a given position, starts from that again. */
  newGame(): void {
    if (this.mode !== 'game') return;
    // Behind a shared board is the player's own game, which they have not asked to give up.
    const wasShared = !!this.shared;
    this.shared = this.#given = undefined;
    this.#dealer.catchUp();
    this.gameplay.reset(() => this.#dealer.newGame(wasShared));
  }

  /** Starts the same board again. */
  restart(): void {
    this.#dealer.catchUp();
    if (this.#dealer.session) this.gameplay.reset(() => this.#dealer.restart(), true);
  }

  /** Goes back to the unfinished game that `newGame` or `restart` replaced, if no move has been made since. Returns whether it did. The game is still ranked. */
  takeBack(): boolean {
    this.#dealer.catchUp();
    if (!this.#dealer.replaced) return false;
    this.gameplay.reset(() => this.#dealer.takeBack());
    this.#dealer.catchUp();
    return true;
  }

  /** Reviews a finished game or a film: shows it after so many of its moves, and `state` follows. Without a number, ends the review. Gives a promise of whether a review is on show. */
  async seek(moves?: number): Promise<boolean> {
    await this.advise((advisor) => advisor.seek(moves));
    return !!this.gameplay.playback;
  }

  /** Takes back a move, and returns whether there was one. */
  undo(): boolean {
    return this.gameplay.undo('script');
  }

  /** Points out what to do next, and in Minesweeper explains why. The game is then not ranked. */
  async hint(): Promise<void> {
    await this.advise((advisor, hasMoved) => hasMoved || advisor.hint());
  }

  /** Stops the clock and hides the board. In a film or a review, stops it playing. */
  pause(): void {
    if (!this.advisor?.setPlaying(false)) this.gameplay.setPaused(true);
  }

  /** Ends a pause. In a film or a review, plays it. */
  resume(): void {
    if (!this.advisor?.setPlaying(true)) this.gameplay.setPaused(false);
  }

  /** Puts the focus on the board. */
  override focus(): void {
    const cover = this.shadowRoot?.querySelector<HTMLElement>('[part=cover]');
    (cover ?? this.gameplay.grid)?.focus();
  }

  /** Fetches the advisor's file, and gives a function that makes the advisor. @internal */
  protected abstract loadAdvisor(): Promise<(tools: TemplateTools) => Advisor>;
  /** An empty grid for a game, with its listeners. @internal */
  abstract createGrid(game: G): TileGrid;
  /** Shows the tiles at `indices` as they are now. @internal */
  abstract paint(session: Session<G>, indices: Iterable<number>): void;
  /** Makes the move that a key's action stands for, and says whether it stands for one. @internal */
  abstract onKey(action: string, index: number, shifted: boolean): boolean;
  /** The game's counter, and the buttons that only it has. @internal */
  abstract ownControls(): Controls;

  /** The attributes that choose a board. @internal */
  choices(): Choices {
    return choicesOf(this);
  }

  /** @internal */
  readonly text = (key: string, values?: TextValues, english = this.#english): string => {
    const own = this.texts?.[key as keyof Texts];
    return fill(typeof own === 'string' ? own : english[key]!, values);
  };

  /**
   * Waits for the advisor, then hands it to `use` if the game is still the same, along with whether
   * the player has moved meanwhile. Says whether the advisor's file came. If the player `asked`, it
   * shows that it is at work, and tells them and the page if the file is missing.
   * @internal
   */
  advise(use: (advisor: Advisor, hasMoved: boolean) => unknown, asked = true): Promise<boolean> {
    const game = this.gameplay.progress() && this.#dealer.session?.game;
    const changes = this.gameplay.changes;
    const work = this.loadAdvisor().then(
      async (create) => {
        const advisor = (this.advisor ??= create({ html, icon }));
        // Lit keeps its controllers in a set, so adding one again does nothing.
        this.addController(advisor);
        this.requestUpdate();
        if (game === this.gameplay.session()?.game)
          await use(advisor, changes !== this.gameplay.changes);
        return true;
      },
      () => {
        if (!asked) return false;
        this.notice.say(this.text('noSolver'));
        this.gameplay.emit('game-error', { code: 'solver-missing', message: this.notice.message });
        return false;
      },
    );
    return asked ? this.notice.during(work) : work;
  }

  /** Without Lit's styles, which `Sheets` puts in. @internal */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  /**
   * Plain play needs no `position`, `view`, `keys` or slot of a tile, so their code comes with the
   * advisor. The first update that uses one waits for it.
   * @internal
   */
  protected override async scheduleUpdate(): Promise<void> {
    const needsAdvisor = this.mode === 'outside' || !!this.keys || this.querySelector('[slot*=-c]');
    if (needsAdvisor && !this.advisor && !this.#hasWaited) {
      this.#hasWaited = true;
      await this.advise(() => undefined);
    }
    await super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { gameplay, text } = this;
    const progress = gameplay.progress();
    this.#dealer.given = undefined;
    this.#followFilm();
    if (changed.has('texts')) gameplay.show(gameplay.playback);
    this.keyTable = attempt(() => this.advisor?.keysWith(this.#usualKeys)) ?? this.#usualKeys;
    if (progress) this.#reportOptions();
    this.states.follow(progress);
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    // A hint changes the game too, and a board that is dealt has to be there after a reload.
    this.#dealer.saveChanges();
    if (!progress) return;
    const keys = Object.entries(this.keyTable).map(
      ([action, [key = '–']]) => [action, key] as const,
    );
    const help = text('keys', Object.fromEntries(keys));
    gameplay.grid!.present(text('name'), help, gameplay.isCovered, gameplay.isReadonly);
  }

  protected override render(): TemplateResult {
    return renderFrame(this);
  }

  protected override updated(): void {
    // What had the focus has gone, or has been hidden.
    if (this.#hadFocus && !this.shadowRoot!.querySelector(':focus:not([inert] *)')) this.focus();
    this.gameplay.updated();
  }

  /** Throws a `TileGamesError` for a bad attribute among those that do not choose a board. @internal */
  protected checkOptions(): void {
    if (typeof this.texts === 'string')
      throw new TileGamesError('invalid-setup', 'texts must be a JSON object');
    this.advisor?.checkOptions(this.#usualKeys);
    checkControls(this);
  }

  /** Reports a bad option once, and takes the report away when it is mended. The game goes on either way. */
  #reportOptions(): void {
    let fault: TileGamesError | undefined;
    try {
      this.checkOptions();
    } catch (error) {
      fault = error as TileGamesError;
    }
    if (fault?.message === this.#fault?.message) return;
    if (this.#fault && this.notice.error === this.#fault) this.notice.say('');
    this.#fault = fault;
    if (fault) this.gameplay.fail(fault);
  }

  #followFilm(): void {
    const film = this.mode === 'film' ? this.film : undefined;
    if (film && film !== this.#opened) void this.advise((advisor) => advisor.openFilm(film));
    this.#opened = film;
  }
}

/** Registers an element, unless this is not a browser or the script has been loaded before. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(name)) {
    customElements.define(name, element);
  }
}
