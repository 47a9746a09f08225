import {
  TileGamesError,
  type Game,
  type GameRecord,
  type MoveResult,
  type Score,
  type Session,
  type Status,
} from '@tilegames/engine';
import {
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { AdvisorHost, GameAdvisor } from './advisor-host.ts';
import { commonChoices, NUMBER, STYLED_SWITCH, toNumber, type Choices } from './attributes.ts';
import {
  commonTools,
  faultIn,
  outcomeOf,
  timerOf,
  toolsOnOffer,
  type Controls,
} from './controls.ts';
import { Dealer, type GameMaker } from './dealer.ts';
import type { GameEventMap, GameMoveDetail } from './events.ts';
import { icon, renderFrame, type Frame, type Tool } from './frame.ts';
import { routeKey } from './keys.ts';
import { Notice } from './notice.ts';
import { PageClock } from './page-clock.ts';
import { Sheets } from './sheets.ts';
import { Sizer } from './sizer.ts';
import type { Standings } from './standings.ts';
import { States } from './states.ts';
import { attempt } from './storage.ts';
import { fill, type GameTexts, type TextValues } from './texts.ts';
import type { TileGrid } from './tile-grid.ts';

/** A snapshot of what both games have. */
export interface GameState {
  readonly status: Status;
  /** The time on the clock. */
  readonly ms: number;
  readonly paused: boolean;
}

type Detail<Type extends keyof GameEventMap> = Omit<GameEventMap[Type]['detail'], 'game'>;

/**
 * What every game's element does around its board: follow the attributes, keep the clock and the storage,
 * and fire the events. Members that are marked internal are for this package alone.
 *
 * @csspart frame - The box around everything.
 * @csspart bar - The line above the board, with the parts `counter`, `status` and `timer`.
 * @csspart status - The text that says how the game ended. It also has `playing`, `won` or `lost`.
 * @csspart scroller - What scrolls when the board does not fit.
 * @csspart board - The grid of `row`s.
 * @csspart cover - The button that hides the board during a pause.
 * @csspart toolbar - The line of buttons.
 * @csspart button - Every button. It also has its own name: `hint`, `undo`, `pause`, `resume`, `restart` or `new-game`.
 * @csspart caption - The name under a button's icon.
 * @csspart message - The line under the buttons, for hints, results and errors.
 * @csspart warning - The line that says that storage has refused the game or its score.
 * @csspart ending - What comes under the board once the game is over. Each `figure` in it has a `figure-name` and a `figure-value`.
 * @csspart action - Every button that is a word. It also has `take-back`, `play-again`, `review` or `close-review`.
 * @csspart review-panel - What replaces the ending during a review. It has the slider `timeline`, and `step` buttons.
 * @csspart icon - Every icon. It also has its owner's name followed by `-icon`, as in `timer-icon` and `undo-icon`. `content: url(…)` replaces its drawing.
 *
 * @slot status - Goes in the middle of the bar, in place of the text that says how the game ended.
 * @slot ending - The page's own buttons for a finished game, such as Share. They go beside Play again and Review.
 *
 * @cssstate playing - The game is not over.
 * @cssstate won - The game is won.
 * @cssstate lost - The game is lost.
 * @cssstate paused - The game is paused. It is `playing` too.
 * @cssstate reviewing - A finished game is being looked through. It is `won` or `lost` too.
 * @cssstate pressing - A mouse button or a finger is holding a tile down.
 *
 * @cssprop --game-background - The frame's background.
 * @cssprop --game-color - The colour of the text and icons around the board.
 * @cssprop --game-accent - The colour of whatever is switched on or pointed out.
 * @cssprop --tile-size - The width of a tile where there is room.
 * @cssprop --tile-min-size - The width below which the board scrolls instead of shrinking.
 * @cssprop --tile-radius - A tile's corners.
 *
 * @fires {CustomEvent<GameStartDetail>} game-start - The first move of a game has started its clock.
 * @fires {CustomEvent<GameMoveDetail>} game-move - A move was made or undone. `detail.action` says which.
 * @fires {CustomEvent<GameEndDetail>} game-end - The game is over. `detail` has `won`, `level`, `ms`, `score`, `ranked`, and the reasons against that as `unranked`. Minesweeper adds `bbbv`, `bbbvDone`, `bbbvPerSecond`, `clicks` and `efficiency`; Fifteen adds `moves` and `movesPerSecond`.
 * @fires {CustomEvent<GameStartDetail>} scores-change - A result was stored or named, in this tab or another. Read `scores` or `standings()` again.
 * @fires {CustomEvent<GameResetDetail>} game-reset - Another game, a restart or another tab's move has replaced the game on show. `detail.restart` is true for a restart.
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute or a record was refused, or the solver's file is missing. `detail` has `code` and `message`.
 */
export abstract class GameElement<
  G extends Game,
  Texts extends GameTexts,
  Advisor extends GameAdvisor = GameAdvisor,
> extends LitElement {
  static override properties: PropertyDeclarations = {
    seed: NUMBER,
    rules: {},
    timeLimit: { converter: toNumber, attribute: 'time-limit' },
    storageKey: { attribute: 'storage-key' },
    player: {},
    controls: {},
    readonly: STYLED_SWITCH,
    fit: STYLED_SWITCH,
    texts: { converter: (json) => attempt<unknown>(() => JSON.parse(json!)) ?? json },
    record: { attribute: false, noAccessor: true },
    shared: { attribute: false },
  };

  /** From 0 to 4294967295. Makes the first board the same each time. A game on that board is not ranked. */
  declare seed: number | undefined;
  /** `assignment` plays by the rules of the course assignment. The default is `classic`. */
  declare rules: 'classic' | 'assignment' | undefined;
  /** Seconds until the game is lost. */
  declare timeLimit: number | undefined;
  /** Keeps the game and the top scores in `localStorage` under this name. */
  declare storageKey: string | undefined;
  /** The name on the scores. */
  declare player: string | undefined;
  /** The buttons on offer, by their part names, as in `hint undo`; or `none`. A button that is left out has no key either. Methods still work. */
  declare controls: string | undefined;
  /** No click, touch or key changes the game. Methods still work. */
  declare readonly: boolean;
  /** Makes the tiles grow or shrink to fill the element's box. A wide board in a tall box is shown turned. */
  declare fit: boolean;
  /** Texts in place of the English ones. The attribute takes JSON. */
  declare texts: Partial<Texts> | undefined;

  /** Someone else's board, as the record that the engine's `shareRecord` gives. It takes the place of the attributes that choose a board, and is not ranked. With `storage-key`, the attempt is kept apart from the player's own game, even once it is over. A new game sets this back to undefined. */
  declare shared: GameRecord | undefined;

  /** It is there once its file has come. @internal */
  protected advisor: Advisor | undefined;
  /** The board on show, whenever there is a game. @internal */
  protected grid: TileGrid | undefined;
  /** @internal */
  protected readonly notice: Notice;
  /** @internal */
  protected readonly states = new States(this);

  readonly #maker: GameMaker<G>;
  readonly #english: Readonly<Record<string, string>>;
  readonly #clock: PageClock;
  readonly #dealer: Dealer<G>;
  readonly #sheets = new Sheets(this);
  #status: Status = 'playing';
  /** Counts the moves, undos and games, to tell whether any came during a wait. */
  #changes = 0;
  /** What the page has yet to be told, at the next update, when it can be listening. */
  #error: TileGamesError | undefined;
  #wasReplaced = false;
  /** What is wrong with the attributes that do not choose a board. */
  #fault: TileGamesError | undefined;
  #hadFocus = false;
  /** The revision that was last saved. */
  #saved: number | undefined;
  /** The moment of a finished game that a review is showing. */
  #playback: Session<G> | undefined;

  /** @internal */
  constructor(maker: GameMaker<G>, english: Readonly<Record<string, string>>) {
    super();
    this.#maker = maker;
    this.#english = english;
    this.readonly = this.fit = false;
    this.notice = new Notice(this.text, () => this.requestUpdate());
    this.addController(new Sizer(this, () => this.#dealer.session && this.grid));
    this.#clock = new PageClock(this, (running) => {
      if (running && this.hasUpdated) this.#catchUp();
      if (!running && this.#dealer.session?.started) this.#dealer.save();
      this.requestUpdate();
    });
    this.#dealer = new Dealer(maker, this.#clock.now);
  }

  /** The whole game as plain data. Setting it opens that game, whether it comes from an element or from the terminal. A finished one shows its ending, and `seek` reviews it. */
  get record(): GameRecord | undefined {
    return this.currentSession()?.record();
  }

  set record(record: GameRecord | undefined) {
    if (!record) return;
    this.#follow();
    this.#open(() => this.#dealer.open(record));
    if (!this.#error) this.#dealer.given = record;
  }

  /** The ten wins with the most points at the current level, if there is a `storage-key`. */
  get scores(): readonly Score[] {
    this.#follow();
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
    if (isNamed) this.#emit('scores-change', {});
    return isNamed;
  }

  /** Starts a game on another board. With a given position, starts from that again. */
  newGame(): void {
    // Behind a shared board is the player's own game, which they have not asked to give up.
    const wasShared = !!this.shared;
    this.shared = undefined;
    this.#catchUp();
    this.#reset(() => this.#dealer.newGame(wasShared), false);
  }

  /** Starts the same board again. */
  restart(): void {
    this.#catchUp();
    if (this.#dealer.session) this.#reset(() => this.#dealer.restart(), true);
  }

  /** Goes back to the unfinished game that `newGame` or `restart` replaced, if no move has been made since. Returns whether it did. The game is still ranked. */
  takeBack(): boolean {
    this.#catchUp();
    if (!this.#dealer.replaced) return false;
    this.#reset(() => this.#dealer.takeBack(), false);
    this.#catchUp();
    return true;
  }

  /** Reviews a finished game: shows it after so many of its moves, and `state` follows. Without a number, ends the review. Gives a promise of whether a review is on show. */
  async seek(moves?: number): Promise<boolean> {
    await this.advise((advisor) => advisor.seek(moves));
    return !!this.#playback;
  }

  /** Takes back a move, and returns whether there was one. */
  undo(): boolean {
    return (
      this.move(
        (session) => session.undo(),
        { game: this.#maker.kind.name, action: 'undo' },
        () => this.text('undone'),
      ) === true
    );
  }

  /** Points out what to do next, and in Minesweeper explains why. The game is then not ranked. */
  async hint(): Promise<void> {
    await this.advise((advisor, hasMoved) => hasMoved || advisor.hint());
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.#setPaused(true);
  }

  /** Ends a pause. */
  resume(): void {
    this.#setPaused(false);
  }

  /** Puts the focus on the board. */
  override focus(): void {
    const cover = this.shadowRoot?.querySelector<HTMLElement>('[part=cover]');
    (cover ?? this.grid)?.focus();
  }

  /** Fetches the advisor's file, and gives a function that makes the advisor. @internal */
  protected abstract loadAdvisor(): Promise<(host: AdvisorHost<G>) => Advisor>;
  /** The game's own attributes that choose a board. @internal */
  protected abstract choices(): Choices;
  /** An empty grid for a game, with its listeners. Throws if the game is too large. @internal */
  protected abstract createGrid(game: G): TileGrid;
  /** Shows the tiles at `indices` as they are now. @internal */
  protected abstract paint(session: Session<G>, indices: Iterable<number>): void;
  /** Makes the move that a key stands for, and says whether it stands for one. @internal */
  protected abstract onKey(key: string, shifted: boolean, grid: TileGrid): boolean;
  /** The game's counter, and the buttons that only it has. @internal */
  protected abstract ownControls(session: Session<G>): Controls;

  /**
   * The game being played. If attributes have changed since the last update, it first opens the
   * game that they ask for, so that a script can set them and make a move at once.
   * @internal
   */
  protected currentSession(): Session<G> | undefined {
    this.#follow();
    return this.#dealer.session;
  }

  /** The game as the board shows it, which in a review is not as it ended. @internal */
  protected shownSession(): Session<G> | undefined {
    const session = this.currentSession();
    return this.#playback ?? session;
  }

  /** @internal */
  protected readonly text = (key: string, values?: TextValues, english = this.#english): string => {
    const own = this.texts?.[key as keyof Texts];
    return fill(typeof own === 'string' ? own : english[key]!, values);
  };

  /** Shows every tile as it is now, or as it is in a review. @internal */
  protected repaint(playback?: Session<G>): void {
    const { session } = this.#dealer;
    if (!session) return;
    this.#playback = playback;
    this.states.follow(session);
    this.states.set('reviewing', !!playback);
    this.paint(playback ?? session, this.grid!.cells.keys());
    this.requestUpdate();
  }

  /**
   * Waits for the advisor, then hands it to `use` if the game is still the same, along with whether
   * the player has moved meanwhile. Says whether the advisor's file came. If the player `asked`, it
   * shows that it is at work, and tells them and the page if the file is missing.
   * @internal
   */
  protected advise(
    use: (advisor: Advisor, hasMoved: boolean) => unknown,
    asked = true,
  ): Promise<boolean> {
    const game = this.currentSession()?.game;
    const changes = this.#changes;
    const work = this.loadAdvisor().then(
      async (create) => {
        const advisor = (this.advisor ??= create(this.#advisorHost()));
        // Lit keeps its controllers in a set, so adding one again does nothing.
        this.addController(advisor);
        this.requestUpdate();
        if (game === this.currentSession()?.game) await use(advisor, changes !== this.#changes);
        return true;
      },
      () => {
        if (!asked) return false;
        this.notice.say(this.text('noSolver'));
        this.#emit('game-error', { code: 'solver-missing', message: this.notice.message });
        return false;
      },
    );
    return asked ? this.notice.during(work) : work;
  }

  /** Makes a move, shows it and tells the page. Gives `true`, or why it was not allowed. @internal */
  protected move(
    act: (session: Session<G>) => MoveResult,
    detail: GameMoveDetail,
    announce: (changed: ArrayLike<number>) => string,
  ): true | string {
    // The player chose this move on a board that is out of date.
    if (this.#catchUp()) return 'behind';
    const { session } = this.#dealer;
    if (!session) return 'no-game';
    const isFirst = !session.started;
    const result = act(session);
    if (!result.ok) return result.reason;

    this.#changes++;
    this.#dealer.replaced = undefined;
    this.paint(session, result.changed);
    this.notice.say('', announce(result.changed));
    const end = this.#settle(session);
    this.#tellIfReplaced();
    if (isFirst) this.#emit('game-start', {});
    this.#emit('game-move', detail);
    // A listener may have taken the move back.
    if (end && session.status !== 'playing') this.#emit('game-end', end);
    return true;
  }

  /** Without Lit's styles, which `Sheets` puts in. @internal */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const session = this.currentSession();
    this.#dealer.given = undefined;
    if (changed.has('texts')) this.repaint(this.#playback);
    if (session && (changed.has('texts') || changed.has('controls'))) this.#checkOptions(session);
    this.states.follow(session);
    this.#hadFocus = !!this.shadowRoot?.activeElement;
    // A hint changes the game too, and a board that is dealt has to be there after a reload.
    if (session?.revision !== this.#saved) this.#save();
    if (session)
      this.grid!.present(this.text('name'), this.text('keys'), session.paused, this.readonly);
  }

  protected override render(): TemplateResult {
    const { session, isUnsaved } = this.#dealer;
    const { message, announcement, isWaiting } = this.notice;
    const ending = this.advisor
      ? this.advisor.render()
      : html`<slot name="ending" part="ending" ?hidden=${this.#status === 'playing'}></slot>`;
    return html`<div id="box" class=${isWaiting ? 'waiting' : ''}>
      <div part="frame" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}>
        ${session && renderFrame(this.#frame(session))}
        <div id="notes">
          <p part="message" dir="auto" ?hidden=${!message}>${message}</p>
          ${ending}
          ${isUnsaved ? html`<p part="warning" role="alert">${this.text('notSaved')}</p>` : ''}
        </div>
        <span role="status">${announcement}</span>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const session = this.#dealer.session;
    const error = this.#error;
    this.#error = undefined;
    // What had the focus has gone, or has been hidden.
    if (this.#hadFocus && !this.shadowRoot!.querySelector(':focus:not([inert] *)')) this.focus();
    this.#tellIfReplaced();
    if (error) this.#emit('game-error', { code: error.code, message: error.message });

    if (!session?.started || session.paused || this.#status !== 'playing') return;
    // A time limit is whole seconds, so it falls on a tick too.
    this.#clock.after(1000 - (session.ms % 1000), () => {
      this.#catchUp();
      const end = this.#dealer.session?.timedOut && this.#settle(this.#dealer.session);
      this.requestUpdate();
      if (end) this.#emit('game-end', end);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('storage', this.#onStorage);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('storage', this.#onStorage);
  }

  readonly #onStorage = ({ key }: StorageEvent): void => {
    const { prefix } = this.#dealer;
    if (!prefix || !key?.startsWith(prefix)) return;
    if (key.startsWith(`${prefix}game:`)) this.#catchUp();
    else if (!key.startsWith(`${prefix}moves:`)) this.#emit('scores-change', {});
  };

  /** The part of this element that its advisor may use. */
  #advisorHost(): AdvisorHost<G> {
    return {
      element: this,
      html,
      icon,
      session: () => this.currentSession(),
      grid: () => this.grid!,
      prefix: () => this.#dealer.prefix,
      text: this.text,
      say: (message, announcement) => this.notice.say(message, announcement),
      redraw: () => this.requestUpdate(),
      show: (playback) => this.repaint(playback),
      addStyles: (css) => this.#sheets.add(css),
    };
  }

  /** Every button, on offer or not. */
  #tools(session: Session<G>): Tool[] {
    return [
      ...this.ownControls(session).tools,
      ...commonTools(session, this.text, this, !!this.#dealer.replaced),
    ];
  }

  #frame(session: Session<G>): Frame {
    const tools = this.#tools(session);
    const shown = this.#playback ?? session;
    return {
      counter: this.ownControls(shown).counter,
      timer: timerOf(shown, this.text),
      status: session.status,
      outcome: outcomeOf(session, this.text),
      offer:
        this.#dealer.replaced && !this.readonly
          ? { label: this.text('takeBack'), act: () => this.takeBack() }
          : undefined,
      board: this.grid!.element,
      cover: tools.find(({ name }) => name === 'resume'),
      tools: toolsOnOffer(tools, this),
      focusBoard: () => this.focus(),
    };
  }

  #onKeyDown(event: KeyboardEvent): void {
    const session = this.currentSession();
    const { grid } = this;
    if (!session || !grid) return;
    routeKey(event, toolsOnOffer(this.#tools(session), this), this.#status !== 'playing', (key) => {
      if (session.paused) return false;
      const isOurs =
        (!this.readonly && this.onKey(key, event.shiftKey, grid)) || grid.navigate(event);
      if (isOurs) {
        grid.focus();
        grid.scrollToCursor();
      }
      return isOurs;
    });
  }

  /** Shows what is wrong with `texts` or `controls`, or takes it away. The game goes on either way. */
  #checkOptions(session: Session<G>): void {
    if (this.#fault && this.notice.error === this.#fault) this.notice.say('');
    this.#fault =
      typeof this.texts === 'string'
        ? new TileGamesError('invalid-setup', 'texts must be a JSON object')
        : faultIn(this.controls, this.#tools(session));
    if (this.#fault) this.#fail(this.#fault);
  }

  /** Opens another game if the attributes now ask for one. */
  #follow(): void {
    const next = this.#dealer.follow(
      this.shared ? { shared: this.shared } : { ...this.choices(), ...commonChoices(this) },
      this.storageKey,
    );
    if (next) this.#open(next);
  }

  /** Follows the attributes, and then another tab that has played on. Says whether one had. */
  #catchUp(): boolean {
    this.#follow();
    const ahead = this.#dealer.ahead();
    if (ahead) this.#open(() => ahead);
    return !!ahead;
  }

  #save(): void {
    this.#saved = this.#dealer.session?.revision;
    this.#dealer.save(false);
  }

  /** Opens a game that the player or a script has asked for, and tells the page at once. */
  #reset(create: () => Session<G>, restart: boolean): void {
    this.#open(create);
    if (this.#error) return;
    if (this.#dealer.replaced)
      this.notice.say('', `${this.text('undo')}: ${this.text('takeBack')}`);
    this.#save();
    this.#wasReplaced = false;
    this.#emit('game-reset', { restart });
  }

  #tellIfReplaced(): void {
    if (!this.#wasReplaced) return;
    this.#wasReplaced = false;
    this.#emit('game-reset', { restart: false });
  }

  /** Shows a session. If it cannot be had, shows why, and keeps the one before. */
  #open(create: () => Session<G>): void {
    try {
      const session = create();
      const grid = this.createGrid(session.game);
      if (grid.cells.length === this.grid?.cells.length) grid.moveCursor(this.grid.cursor);
      this.grid = grid;
      this.#dealer.session = session;
      this.#status = session.status;
      this.#dealer.isUnsaved = false;
      this.#error = this.#saved = undefined;
      this.#wasReplaced = this.hasUpdated;
      this.#changes++;
      this.repaint();
      this.notice.say(this.#resultOf(session));
      if (session.status !== 'playing') this.#conclude();
    } catch (error) {
      if (!(error instanceof TileGamesError)) throw error;
      this.#fail(error);
    }
  }

  #fail(error: TileGamesError): void {
    this.#error = error;
    this.notice.fail(error);
  }

  /** The points and the time, if the game is won. */
  #resultOf(session: Session<G>): string {
    if (session.status !== 'won') return '';
    const { score, ms } = session.score('', new Date());
    return this.text('result', { score, seconds: (ms / 1000).toFixed(1) });
  }

  /** Saves the game and shows a change of status. Gives the result, if the game has just ended. */
  #settle(session: Session<G>): Detail<'game-end'> | undefined {
    this.#save();
    if (session.status === this.#status) return undefined;
    this.#status = session.status;
    this.repaint();
    if (session.status === 'playing') return undefined;

    const entry = session.score(this.player ?? '', new Date());
    if (!this.#dealer.keep(entry) && entry.ranked) session.assist('restart');
    const { won, level, ms, score } = entry;
    const { unranked } = session;
    const message = this.#resultOf(session);
    this.notice.say(message, `${outcomeOf(session, this.text)} ${message}`);
    this.#conclude();
    if (this.storageKey) queueMicrotask(() => this.#emit('scores-change', {}));
    const figures = this.#maker.figures(session);
    return { won, level, ms, score, ranked: unranked.length === 0, unranked, ...figures };
  }

  #conclude(): void {
    void this.advise((advisor, hasMoved) => hasMoved || advisor.conclude(), false);
  }

  #setPaused(paused: boolean): void {
    this.#catchUp();
    const { session } = this.#dealer;
    if (session) session.paused = paused;
    this.states.follow(session);
    this.#dealer.save();
    this.requestUpdate();
  }

  #emit<Type extends keyof GameEventMap>(type: Type, detail: Detail<Type>): void {
    this.dispatchEvent(
      new CustomEvent(type, {
        bubbles: true,
        composed: true,
        detail: { ...detail, game: this.#maker.kind.name },
      }),
    );
  }
}

/** Registers an element, unless this is not a browser or the script has been loaded before. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(name)) {
    customElements.define(name, element);
  }
}
