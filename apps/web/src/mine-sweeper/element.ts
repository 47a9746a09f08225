import { TileGamesError, type Session } from '@tilegames/engine';
import {
  checkLevel,
  checkSetup,
  Labels,
  MAX_PLAY_SIDE,
  MINES,
  minesFigures,
  Minesweeper,
  minesweeperFrom,
  placeMines,
  shownMinesLeft,
  shownTile,
  viewOf,
  type Action,
  type FirstClick,
  type Level,
  type MinesMove,
  type MinesView,
  type SeenBoard,
} from '@tilegames/engine/mines';
import type { Analysis } from '@tilegames/engine/mines/solver';
import { unsafeCSS, type CSSResultGroup, type PropertyValues } from 'lit';
import type { TemplateTools } from '../game/advice/advisor-host.ts';
import {
  attribute,
  choice,
  NUMBER,
  property,
  randomSeed,
  REFLECTED_SWITCH,
  SWITCH,
  TEXT,
  toText,
  toWord,
  WORD,
} from '../game/attributes.ts';
import boardStyles from '../game/drawing/board.css?inline';
import frameStyles from '../game/drawing/frame.css?inline';
import inkStyles from '../game/drawing/ink.css?inline';
import { TileGrid } from '../game/drawing/tile-grid.ts';
import type { MoveSource } from '../game/events.ts';
import { GameElement } from '../game/game-element.ts';
import type { Controls, Tool } from '../game/input/controls.ts';
import type { GameMaker, Mode } from '../game/storage/dealer.ts';
import type { MinesAdvisor } from './advisor.ts';
import { listenForGestures, type Gesture } from './gestures.ts';
import { movesFor, NUMBER_TAPS, pressedTiles, type NumberTap } from './intent.ts';
import { KEYS } from './keys.ts';
import type { OutsideGame } from './outside-game.ts';
import styles from './styles.css?inline';
import { ENGLISH, type MineSweeperTexts } from './texts.ts';
import { FLAG_ICON, paintTile, QUESTION_ICON, showChange } from './tiles.ts';

const ODDS_ICON = 'M6 18 18 6M7 5a2 2 0 1 0 .1 0M17 15a2 2 0 1 0 .1 0';

const MAKER: GameMaker<Minesweeper> = {
  kind: MINES,
  figures: minesFigures,
  describe: (move) => move,
  create({ level = 'beginner', rows, cols, mines, seed, board, ...others }) {
    if (board !== undefined)
      return minesweeperFrom(board as string, { rules: others.rules }, MAX_PLAY_SIDE);
    const usual = checkLevel(level);
    const options = {
      ...others,
      rows: rows ?? usual.rows,
      cols: cols ?? usual.cols,
      mineCount: mines ?? usual.mineCount,
      seed: seed ?? randomSeed(),
    };
    return new Minesweeper(checkSetup(options, MAX_PLAY_SIDE));
  },
};

function moveAt(
  { setup: { cols } }: Minesweeper | SeenBoard,
  action: Action,
  index: number,
): MinesMove {
  return { action, row: Math.floor(index / cols), col: index % cols };
}

export type MineSweeperState = MinesView;

/**
 * Minesweeper, played by mouse, touch or keyboard.
 *
 * @tag mine-sweeper
 *
 * @csspart tile - Every tile. It also has one of `concealed`, `flag`, `question`, `mine`, `exploded` and `wrong-flag`, or `revealed` with `count-0` to `count-8`; and `pressed` while held down.
 * @csspart flag-icon - The icon on a flagged tile. The others on tiles are `question-icon`, `mine-icon` and `wrong-flag-icon`.
 * @csspart clue - A tile that a hint reasons from. The tiles that the hint is about have `safe`, `mined` or `guess`, and those that two numbers share have `shared`.
 * @csspart legend - The key to the odds, with the one figure for all the tiles that have none.
 * @csspart odds - The switch that shows each tile's chance of a mine.
 * @csspart label - A row or column number, under `coordinates` or the assignment's rules.
 * @csspart flag-mode - The switch that makes a tap put a flag.
 * @csspart question-mode - The switch that makes a tap put a question mark.
 *
 * @cssprop --tile-background - A concealed tile.
 * @cssprop --tile-revealed-background - A revealed tile.
 */
export class MineSweeperElement extends GameElement<Minesweeper, MineSweeperTexts, MinesAdvisor> {
  static override styles: CSSResultGroup = unsafeCSS(
    frameStyles + boardStyles + inkStyles + styles,
  );

  /** `beginner` (the default), `intermediate` or `hard`, which is also called `expert`. */
  @choice(WORD) level: Level | 'expert' | undefined;
  /** The number of rows, from 1 to 100. It overrides the level's. */
  @choice(NUMBER) rows: number | undefined;
  /** The number of columns, from 1 to 100. It overrides the level's. */
  @choice(NUMBER) cols: number | undefined;
  /** The number of mines. It overrides the level's, or is the total of a `position`. */
  @choice(NUMBER) mines: number | undefined;
  /** What the first click is promised: `any` (nothing), `safe` (no mine), `opening` (a 0) or `no-guess` (a 0, on a board that needs no guess). The default is `opening`, or `any` under the assignment's rules. */
  @choice(WORD) firstClick: FirstClick | undefined;
  /** A board to play, such as `..*F../oooooo`, in place of a level. Rows end at `/` or a line end. `.` is safe, `*` a mine, `o` revealed and `F` a flagged mine. The game is not ranked. */
  @choice(TEXT) board: string | undefined;
  /** Starts the game with its first click made, in the middle, so that one `seed` is one board for everyone. With `storage-key`, an attempt at that board is kept even when it is over. */
  @choice(SWITCH) opened = false;
  /** Makes a right click on a flag turn it into a question mark, and adds a question switch. */
  @attribute(SWITCH) questions = false;
  /** Shows each concealed tile's chance of a mine. It counts as a hint. Switched on during one game, it goes off for the next. */
  @attribute(REFLECTED_SWITCH) odds = false;
  /** What a player sees, such as `##F#/1121`, with no mines behind it: digits, `#` for a concealed tile, `F` and `?`. It takes the place of a game. `mines` is optional, but chances need it. */
  @attribute(TEXT) position: string | undefined;
  /** Labels the rows and columns. */
  @attribute(SWITCH) coordinates = false;
  /** What a tap on a number does: `reveal` its other neighbours once it has its flags (the default), `flag` them once all must be mines, `both` or `none`. */
  @attribute(WORD) tapNumber: NumberTap | undefined;
  /** How many milliseconds a finger has to stay on a tile for a long press. The default is 400. */
  @attribute(NUMBER) longPress: number | undefined;
  /** Swaps a finger's tap and long press, once a tile is revealed: a tap flags, and a long press reveals. */
  @attribute(SWITCH) longPressReveals = false;

  /** @internal */
  readonly newViews: unknown[] = [];

  #view: MinesView | undefined;
  /** The game for which the odds were switched on. Those that the page starts with are for every game. */
  #oddsFor: Session<Minesweeper> | undefined;
  #tapMode: Action = 'reveal';
  #pressed: HTMLElement[] = [];
  /** The last `opened` game that the solver was asked to lay out. */
  #opening: Minesweeper | undefined;
  #cancelPress: (() => void) | undefined;

  constructor() {
    super(MAKER, ENGLISH, KEYS);
  }

  /** A snapshot: `status`, `ms`, `paused`, `rows`, `cols`, `minesLeft` and `tiles`. Undefined while an attribute is bad. */
  get state(): MineSweeperState | undefined {
    const session = this.gameplay.shown();
    return session ? viewOf(session) : this.outside?.state;
  }

  /** A game that is held elsewhere, such as on a server: a value shaped like `state`, as the engine's `viewOf` makes it. Set it again after each change. A malformed one is refused, and the last good one stays. */
  @property({ noAccessor: true })
  get view(): MinesView | undefined {
    return this.outside?.view ?? this.#view;
  }

  set view(view: MinesView | undefined) {
    // A framework may take a property away by setting it to null.
    this.newViews.push((this.#view = view ?? undefined));
    this.advisor?.outside.game();
    this.requestUpdate();
  }

  /** @internal */
  override get mode(): Mode {
    return (this.#view ?? toText(this.position)) ? 'outside' : super.mode;
  }

  /** @internal */
  override get outside(): OutsideGame | undefined {
    return this.advisor?.outside.game();
  }

  /** The tiles on show, which in a review are not the game's own. @internal */
  get shownBoard(): Minesweeper | SeenBoard | undefined {
    return this.gameplay.shown()?.game ?? this.outside?.board;
  }

  /** Reveals a tile. Rows and columns count from 0. Like every move, it returns whether it was allowed. Under `no-guess`, the first reveal happens later, once the board has been made: wait for `game-move`. */
  reveal(row: number, col: number): boolean {
    return this.#play({ action: 'reveal', row, col }, 'script');
  }

  /** Puts a flag on a tile, or takes it off. */
  flag(row: number, col: number): boolean {
    return this.#play({ action: 'flag', row, col }, 'script');
  }

  /** Puts a question mark on a tile, or takes it off. */
  question(row: number, col: number): boolean {
    return this.#play({ action: 'question', row, col }, 'script');
  }

  /** Reveals the other neighbours of a number that has all of its flags. */
  chord(row: number, col: number): boolean {
    return this.#play({ action: 'chord', row, col }, 'script');
  }

  /** Gives a promise of the solver's `{ exact, probabilities, safe, mined }` for what is on show. It counts as a hint. It rejects if no mines fit the numbers, and gives undefined if an attribute is bad or the solver's file is missing. */
  async analyze(): Promise<Analysis | undefined> {
    const session = this.gameplay.session();
    let position = this.shownBoard?.position();
    await this.advise((advisor) => session?.status === 'playing' && advisor.assist(session));
    position ??= this.outside?.board.position();
    return position && this.advisor?.analyze(position);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancelPress?.();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const session = this.gameplay.session();
    const game = session?.game;
    const board = this.shownBoard;
    if (board) {
      const { first, rowsRunUp } = new Labels(board.setup);
      // Rows that run upwards would be a surprise without their numbers.
      this.gameplay.grid!.showLabels(this.coordinates || rowsRunUp ? first : undefined);
    }
    const seen = this.outside?.board;
    if (seen && changed.has('texts')) this.paintBoard(seen, seen.tiles.keys());
    if (changed.has('odds')) this.#oddsFor = this.hasUpdated ? session : undefined;
    else if (this.#oddsFor && this.#oddsFor !== session) this.odds = false;
    if (game?.setup.opened !== undefined && !game.layout && game !== this.#opening) {
      this.#opening = game;
      void this.#layOut(game, game.setup.opened, 'script');
    }
    // Once it is there, the advisor follows `odds` by itself.
    if (this.odds && changed.has('odds')) {
      void this.advise(() => undefined).then((loaded) => (this.odds &&= loaded));
    }
  }

  /** @internal */
  protected override checkOptions(): void {
    super.checkOptions();
    if (NUMBER_TAPS.includes(this.#numberTap)) return;
    const message = `tap-number takes ${NUMBER_TAPS.join(', ')}, not "${this.#numberTap}"`;
    throw new TileGamesError('invalid-setup', message);
  }

  /** @internal */
  createGrid({ setup, ruleSet }: Minesweeper | SeenBoard): TileGrid {
    const grid = new TileGrid(setup.rows, setup.cols, ruleSet.rowsRunUp);
    this.#tapMode = 'reveal';
    this.#cancelPress?.();
    this.#cancelPress = listenForGestures(grid, {
      act: (gesture, index) => this.#onGesture(gesture, index),
      press: (index, chord) => this.#press(index, chord),
      longPressMs: () => Number(this.longPress) || 400,
      isSwapped: (index) =>
        this.longPressReveals &&
        typeof this.shownBoard!.tile(index) !== 'number' &&
        !!grid.element.querySelector('[part~=revealed]'),
    });
    return grid;
  }

  /** @internal */
  paint(session: Session<Minesweeper>, indices: Iterable<number>): void {
    const { setup } = session.game;
    this.paintBoard({ setup, tile: (index) => shownTile(session, index) }, indices);
  }

  /** @internal */
  paintBoard(board: Pick<SeenBoard, 'setup' | 'tile'>, indices: Iterable<number>): void {
    const labels = new Labels(board.setup);
    for (const index of indices)
      paintTile(this.gameplay.grid!, index, board.tile(index), labels, this.text);
  }

  /** @internal */
  showChange(changed: ArrayLike<number>): string {
    return showChange(this.gameplay.grid!, changed, this.text);
  }

  /** @internal */
  onKey(action: string, index: number): boolean {
    if (action === 'reveal') this.#onGesture('primary', index);
    else if (action === 'flag' || action === 'question' || action === 'chord')
      this.#request(action, index);
    else return false;
    return true;
  }

  /** @internal */
  ownControls(): Controls {
    const board = this.shownBoard!;
    const value = board instanceof Minesweeper ? shownMinesLeft(board) : board.minesLeft;
    const modeTool = (mode: 'flag' | 'question', path: string): Tool => ({
      name: `${mode}-mode`,
      label: this.text(`${mode}Mode`),
      icon: path,
      pressed: this.#tapMode === mode,
      act: () => {
        this.#tapMode = this.#tapMode === mode ? 'reveal' : mode;
        this.requestUpdate();
      },
    });
    const usesQuestions =
      this.questions || board.ruleSet.questionsProtect || this.#tapMode === 'question';
    const tools: Tool[] = [
      modeTool('flag', FLAG_ICON),
      { ...modeTool('question', QUESTION_ICON), onlyIfNamed: !usesQuestions },
      {
        name: 'odds',
        label: this.text('odds'),
        icon: ODDS_ICON,
        pressed: this.odds,
        onlyLooks: true,
        act: () => (this.odds = !this.odds),
      },
    ];
    const counter = { label: this.text('minesLeft'), icon: FLAG_ICON, value };
    return { counter: Number.isNaN(value) ? undefined : counter, tools };
  }

  /** @internal */
  protected async loadAdvisor(): Promise<(tools: TemplateTools) => MinesAdvisor> {
    const { MinesAdvisor } = await import('./advisor.ts');
    return (tools) => new MinesAdvisor(this, tools);
  }

  get #numberTap(): NumberTap {
    return (toWord(this.tapNumber) ?? 'reveal') as NumberTap;
  }

  #play(move: MinesMove, source: MoveSource): boolean {
    const { gameplay } = this;
    if (this.mode === 'outside') {
      const isMade = !!this.advisor?.outside.play(move);
      if (isMade) gameplay.emit('game-move', { ...move, source });
      return isMade;
    }
    const result = gameplay.move(
      (session) => session.play(move),
      { ...move, source },
      (changed) => this.showChange(changed),
    );
    if (result !== 'no-layout') return result === true;
    const { game } = gameplay.session()!;
    void this.#layOut(game, game.setup.opened ?? game.indexOf(move.row, move.col)!, source);
    // A board that has yet to open takes no move, whereas a first click is made later.
    return game.setup.opened === undefined;
  }

  /**
   * Gets a no-guess game its layout. Without the solver, it settles for an opening, and says so. An
   * `opened` game cannot, since it has to be the board that everyone else has.
   */
  async #layOut(game: Minesweeper, start: number, source: MoveSource): Promise<void> {
    const reveal = (): boolean => this.#play(moveAt(game, 'reveal', start), source);
    const isOpened = game.setup.opened !== undefined;
    const hasSolver = await this.advise(
      async (advisor) => (await advisor.layOut(game, start)) && !isOpened && reveal(),
    );
    if (hasSolver || isOpened || game.layout || game !== this.gameplay.session()?.game) return;
    const { message } = this.notice;
    game.setLayout(placeMines({ ...game.setup, firstClick: 'opening' }, start));
    reveal();
    this.notice.say(`${message} ${this.text('unfair')}`);
  }

  /** Makes a player's move, unless the page stops it. */
  #request(action: Action, index: number): void {
    const board = this.shownBoard;
    const move = board && moveAt(board, action, index);
    if (move && this.gameplay.allows(move)) this.#play(move, 'player');
  }

  #onGesture(gesture: Gesture, index: number): void {
    const board = this.shownBoard;
    const switches = { mode: this.#tapMode, questions: this.questions, tapNumber: this.#numberTap };
    for (const move of board ? movesFor(board, gesture, index, switches) : [])
      this.#request(...move);
  }

  #press(index: number, chord: boolean): void {
    const { gameplay } = this;
    for (const cell of this.#pressed) cell.part.remove('pressed');
    const isHeld = index >= 0 && gameplay.progress()?.status === 'playing' && !gameplay.isReadonly;
    this.states.set('pressing', isHeld);
    const tiles = isHeld ? pressedTiles(this.shownBoard!, index, chord, this.#numberTap) : [];
    this.#pressed = tiles.map((tile) => this.gameplay.grid!.cells[tile]!);
    for (const cell of this.#pressed) cell.part.add('pressed');
  }
}
