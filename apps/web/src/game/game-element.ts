import {
  TileGamesError,
  type Game,
  type GameName,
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
  type ReactiveController,
  type TemplateResult,
} from 'lit';
import type { AdvisorHost } from './advisor.ts';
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
import { renderFrame, type Frame, type Tool } from './frame.ts';
import { routeKey } from './keys.ts';
import { Notice } from './notice.ts';
import { PageClock } from './page-clock.ts';
import { Sheets } from './sheets.ts';
import { Sizer } from './sizer.ts';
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
 * @csspart message - The line under the buttons, for results and errors.
 * @csspart icon - Every icon. It also has its owner's name followed by `-icon`, as in `timer-icon` and `undo-icon`. `content: url(…)` replaces its drawing.
 *
 * @slot status - Goes in the middle of the bar, in place of the text that says how the game ended.
 *
 * @cssstate playing - The game is not over.
 * @cssstate won - The game is won.
 * @cssstate lost - The game is lost.
 * @cssstate paused - The game is paused. It is `playing` too.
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
 * @fires {CustomEvent<GameEndDetail>} game-end - The game is over. `detail` has `won`, `level`, `ms`, `score` and `ranked`.
 * @fires {CustomEvent<GameResetDetail>} game-reset - A new game or a restart has replaced the game on show. `detail.restart` says which.
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute or a record was refused, or the solver's file is missing. `detail` has `code` and `message`.
 */
export abstract class GameElement<G extends Game, Texts extends GameTexts> extends LitElement {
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

  /** The board on show, whenever there is a game. @internal */
  protected grid: TileGrid | undefined;
  /** @internal */
  protected readonly notice: Notice;
  /** @internal */
  protected readonly states = new States(this);

  readonly #name: GameName;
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

  /** @internal */
  constructor(maker: GameMaker<G>, english: Readonly<Record<string, string>>) {
    super();
    this.#name = maker.kind.name;
    this.#english = english;
    this.readonly = this.fit = false;
    this.notice = new Notice(this.text, () => this.requestUpdate());
    this.addController(new Sizer(this, () => this.#dealer.session && this.grid));
    this.#clock = new PageClock(this, (running) => {
      if (!running) this.#dealer.leave();
      this.requestUpdate();
    });
    this.#dealer = new Dealer(maker, this.#clock.now);
  }

  /** The whole game as plain data. Setting it opens that game, whether it comes from an element or from the terminal. */
  get record(): GameRecord | undefined {
    return this.currentSession()?.record();
  }

  set record(record: GameRecord | undefined) {
    if (!record) return;
    this.#follow();
    this.#open(() => this.#dealer.restore(record));
    if (!this.#error) this.#dealer.given = record;
    this.#dealer.save();
  }

  /** The top ten of the current level, if there is a `storage-key`. */
  get scores(): readonly Score[] {
    this.#follow();
    return this.#dealer.scores();
  }

  /** Starts a game on another board. With a given position, starts from that again. */
  newGame(): void {
    this.#follow();
    this.#reset(() => this.#dealer.deal(), false);
  }

  /** Starts the same board again. */
  restart(): void {
    const session = this.currentSession();
    if (!session) return;
    session.restart();
    this.#reset(() => session, true);
  }

  /** Takes back a move, and returns whether there was one. */
  undo(): boolean {
    return (
      this.move(
        (session) => session.undo(),
        { game: this.#name, action: 'undo' },
        () => this.text('undone'),
      ) === true
    );
  }

  /** Points out what to do next. The game is then not ranked. */
  abstract hint(): Promise<void>;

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

  /** @internal */
  protected readonly text = (key: string, values?: TextValues, english = this.#english): string => {
    const own = this.texts?.[key as keyof Texts];
    return fill(typeof own === 'string' ? own : english[key]!, values);
  };

  /** Shows every tile as it is now. @internal */
  protected repaint(): void {
    const { session } = this.#dealer;
    if (!session) return;
    this.states.follow(session);
    this.paint(session, this.grid!.cells.keys());
    this.requestUpdate();
  }

  /** The part of this element that its advisor may use. @internal */
  protected advisorHost(play: AdvisorHost<G>['play']): AdvisorHost<G> {
    return {
      session: () => this.currentSession(),
      grid: () => this.grid!,
      play,
      text: this.text,
      message: () => this.notice.message,
      say: (message, announcement) => this.notice.say(message, announcement),
      redraw: () => this.requestUpdate(),
      repaint: () => this.repaint(),
      addStyles: (css) => this.#sheets.add(css),
      isOnPage: () => this.isConnected,
      hasFocus: () => this.matches(':focus-within'),
    };
  }

  /**
   * Waits for the advisor, then hands it to `use` if the game is still the same, along with whether
   * the player has moved meanwhile. Says whether the advisor's file came. If the player `asked`, it
   * shows that it is at work, and tells them and the page if the file is missing.
   * @internal
   */
  protected advise<Advisor extends ReactiveController>(
    loading: Promise<Advisor>,
    use: (advisor: Advisor, hasMoved: boolean) => unknown,
    asked = true,
  ): Promise<boolean> {
    const game = this.currentSession()?.game;
    const changes = this.#changes;
    const work = loading.then(
      async (advisor) => {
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
    const session = this.currentSession();
    if (!session) return 'no-game';
    const isFirst = !session.started;
    const result = act(session);
    if (!result.ok) return result.reason;

    this.#changes++;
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
    if (changed.has('texts')) this.repaint();
    if (session && (changed.has('texts') || changed.has('controls'))) this.#checkOptions(session);
    this.states.follow(session);
    this.#hadFocus = !!this.shadowRoot?.querySelector(
      ':is([part=board],[part=cover]):focus-within',
    );
    if (session)
      this.grid!.present(this.text('name'), this.text('keys'), session.paused, this.readonly);
  }

  protected override render(): TemplateResult {
    const { session } = this.#dealer;
    const { message, announcement, isWaiting } = this.notice;
    return html`<div id="box" class=${isWaiting ? 'waiting' : ''}>
      <div part="frame" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}>
        ${session && renderFrame(this.#frame(session))}
        <p part="message" dir="auto" ?hidden=${!message}>${message}</p>
        <span role="status">${announcement}</span>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const session = this.#dealer.session;
    const error = this.#error;
    this.#error = undefined;
    // The board was replaced, hidden or uncovered from under the focus.
    if (this.#hadFocus && !this.shadowRoot?.querySelector('[part=board]:not([inert]) :focus'))
      this.focus();
    this.#tellIfReplaced();
    if (error) this.#emit('game-error', { code: error.code, message: error.message });

    if (!session?.started || session.paused || this.#status !== 'playing') return;
    // A time limit is whole seconds, so it falls on a tick too.
    this.#clock.after(1000 - (session.ms % 1000), () => {
      const end = this.#dealer.session?.timedOut && this.#settle(this.#dealer.session);
      this.requestUpdate();
      if (end) this.#emit('game-end', end);
    });
  }

  /** Every button, on offer or not. */
  #tools(session: Session<G>): Tool[] {
    return [...this.ownControls(session).tools, ...commonTools(session, this.text, this)];
  }

  #frame(session: Session<G>): Frame {
    const tools = this.#tools(session);
    return {
      counter: this.ownControls(session).counter,
      timer: timerOf(session, this.text),
      status: session.status,
      outcome: outcomeOf(session, this.text),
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
    routeKey(event, toolsOnOffer(this.#tools(session), this), (key) => {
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
      { ...this.choices(), ...commonChoices(this) },
      this.storageKey,
    );
    if (next) this.#open(next);
  }

  /** Opens a game that the player or a script has asked for, and tells the page at once. */
  #reset(create: () => Session<G>, restart: boolean): void {
    this.#open(create);
    if (this.#error) return;
    this.#dealer.save();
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
      this.#error = undefined;
      this.#wasReplaced = this.hasUpdated;
      this.#changes++;
      this.repaint();
      this.notice.say(this.#resultOf(session));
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
    this.#dealer.save();
    if (session.status === this.#status) return undefined;
    this.#status = session.status;
    this.repaint();
    if (session.status === 'playing') return undefined;

    const entry = session.score(this.player ?? '', new Date());
    const { won, level, ms, score, ranked } = entry;
    const rank = this.#dealer.keep(entry);
    const result = this.#resultOf(session);
    const standing = rank
      ? this.text('rank', { rank })
      : won && !ranked && this.storageKey && this.text('unranked');
    const message = standing ? `${result} ${standing}` : result;
    this.notice.say(message, `${outcomeOf(session, this.text)} ${message}`);
    return { won, level, ms, score, ranked };
  }

  #setPaused(paused: boolean): void {
    const session = this.currentSession();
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
        detail: { ...detail, game: this.#name },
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
