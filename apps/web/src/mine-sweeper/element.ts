import type { Session } from '@tilegames/engine';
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
  type Action,
  type ExposedTile,
  type FirstClick,
  type Level,
} from '@tilegames/engine/mines';
import {
  unsafeCSS,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
} from 'lit';
import { NUMBER, randomSeed, toNumber, toText, toWord, type Choices } from '../game/attributes.ts';
import type { TemplateTools } from '../game/advice/advisor-host.ts';
import boardStyles from '../game/drawing/board.css?inline';
import type { Controls, Tool } from '../game/input/controls.ts';
import type { GameMaker } from '../game/storage/dealer.ts';
import frameStyles from '../game/drawing/frame.css?inline';
import inkStyles from '../game/drawing/ink.css?inline';
import { GameElement, type GameState } from '../game/game-element.ts';
import { TileGrid } from '../game/drawing/tile-grid.ts';
import type { MinesAdvisor } from './advisor.ts';
import { listenForGestures, type Gesture } from './gestures.ts';
import { actionFor, pressedTiles } from './intent.ts';
import styles from './styles.css?inline';
import { ENGLISH, type MineSweeperTexts } from './texts.ts';
import { FLAG_ICON, nameOfTile, paintTile, QUESTION_ICON, showFlood } from './tiles.ts';

const ODDS_ICON = 'M6 18 18 6M7 5a2 2 0 1 0 .1 0M17 15a2 2 0 1 0 .1 0';

const MAKER: GameMaker<Minesweeper> = {
  kind: MINES,
  figures: minesFigures,
  create({ level = 'beginner', rows, cols, mines, seed, board, ...others }) {
    if (board !== undefined) return minesweeperFrom(board as string, others, MAX_PLAY_SIDE);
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

export interface MineSweeperState extends GameState {
  readonly rows: number;
  readonly cols: number;
  readonly minesLeft: number;
  /** What the player sees, row by row. */
  readonly tiles: readonly ExposedTile[];
}

/**
 * Minesweeper, played by mouse, touch or keyboard.
 *
 * @tag mine-sweeper
 *
 * @csspart tile - Every tile. It also has one of `concealed`, `flag`, `question`, `mine`, `exploded` and `wrong-flag`, or `revealed` with `count-0` to `count-8`; and `pressed` while held down.
 * @csspart flag-icon - The icon on a flagged tile. The others on tiles are `question-icon`, `mine-icon` and `wrong-flag-icon`.
 * @csspart clue - A tile that a hint reasons from. The tiles that the hint is about have `safe`, `mined` or `guess`.
 * @csspart legend - The key to the odds, with the one figure for all the tiles that have none.
 * @csspart odds - The switch that shows each tile's chance of a mine.
 * @csspart label - A row or column number, under the assignment's rules.
 * @csspart flag-mode - The switch that makes a tap put a flag.
 * @csspart question-mode - The switch that makes a tap put a question mark.
 *
 * @cssprop --tile-background - A concealed tile.
 * @cssprop --tile-revealed-background - A revealed tile.
 */
export class MineSweeperElement extends GameElement<Minesweeper, MineSweeperTexts, MinesAdvisor> {
  static override properties: PropertyDeclarations = {
    level: {},
    rows: NUMBER,
    cols: NUMBER,
    mines: NUMBER,
    firstClick: { attribute: 'first-click' },
    board: {},
    opened: { type: Boolean },
    questions: { type: Boolean },
    odds: { type: Boolean, reflect: true },
  };

  /** `beginner` (the default), `intermediate` or `hard`, which is also called `expert`. */
  declare level: Level | 'expert' | undefined;
  /** The number of rows, from 1 to 100. It overrides the level's. */
  declare rows: number | undefined;
  /** The number of columns, from 1 to 100. It overrides the level's. */
  declare cols: number | undefined;
  /** The number of mines. It overrides the level's. */
  declare mines: number | undefined;
  /** What the first click is promised: `any` (nothing), `safe` (no mine), `opening` (a 0) or `no-guess` (a 0, on a board that needs no guess). The default is `opening`, or `any` under the assignment's rules. */
  declare firstClick: FirstClick | undefined;
  /** A given position, such as `..*F../oooooo`, in place of a level. Rows end at `/` or a line end. `.` is safe, `*` a mine, `o` revealed and `F` a flagged mine. The game is not ranked. */
  declare board: string | undefined;
  /** Starts the game with its first click made, in the middle, so that one `seed` is one board for everyone. With `storage-key`, an attempt at that board is kept even when it is over. */
  declare opened: boolean;
  /** Makes a right click on a flag turn it into a question mark, and adds a question switch. */
  declare questions: boolean;
  /** Shows each concealed tile's chance of a mine. It counts as a hint. Switched on during one game, it goes off for the next. */
  declare odds: boolean;

  /** The game for which the odds were switched on. Those that the page starts with are for every game. */
  #oddsFor: Session<Minesweeper> | undefined;
  #mode: Action = 'reveal';
  #pressed: HTMLElement[] = [];
  /** The last `opened` game that the solver was asked to lay out. */
  #opening: Minesweeper | undefined;
  #cancelPress: (() => void) | undefined;

  constructor() {
    super(MAKER, ENGLISH);
    this.opened = this.questions = this.odds = false;
  }

  /** A snapshot: `status`, `ms`, `paused`, `rows`, `cols`, `minesLeft` and `tiles`. Undefined while an attribute is bad. */
  get state(): MineSweeperState | undefined {
    const session = this.gameplay.shown();
    if (!session) return undefined;
    const { status, ms, paused, game } = session;
    const { rows, cols } = game.setup;
    const tiles = this.gameplay.grid!.cells.map((_, index) => shownTile(session, index));
    return { status, ms, paused, rows, cols, minesLeft: shownMinesLeft(game), tiles };
  }

  /** Reveals a tile. Rows and columns count from 0. Like every move, it returns whether it was allowed. Under `no-guess`, the first reveal happens later, once the board has been made: wait for `game-move`. */
  reveal(row: number, col: number): boolean {
    return this.#play('reveal', row, col);
  }

  /** Puts a flag on a tile, or takes it off. */
  flag(row: number, col: number): boolean {
    return this.#play('flag', row, col);
  }

  /** Puts a question mark on a tile, or takes it off. */
  question(row: number, col: number): boolean {
    return this.#play('question', row, col);
  }

  /** Reveals the other neighbours of a number that has all of its flags. */
  chord(row: number, col: number): boolean {
    return this.#play('chord', row, col);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancelPress?.();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const session = this.gameplay.session();
    const game = session?.game;
    if (changed.has('odds')) this.#oddsFor = this.hasUpdated ? session : undefined;
    else if (this.#oddsFor && this.#oddsFor !== session) this.odds = false;
    if (game?.setup.opened !== undefined && !game.layout && game !== this.#opening) {
      this.#opening = game;
      void this.#layOut(game, game.setup.opened);
    }
    // Once it is there, the advisor follows `odds` by itself.
    if (this.odds && changed.has('odds')) {
      void this.advise(() => undefined).then((loaded) => (this.odds &&= loaded));
    }
  }

  /** @internal */
  choices(): Choices {
    return {
      level: toWord(this.level),
      rows: toNumber(this.rows),
      cols: toNumber(this.cols),
      mines: toNumber(this.mines),
      firstClick: toWord(this.firstClick),
      board: toText(this.board),
      opened: this.opened || undefined,
    };
  }

  /** @internal */
  createGrid({ setup }: Minesweeper): TileGrid {
    const labels = new Labels(setup);
    // Rows that run upwards would be a surprise without their numbers. Other boards need none.
    const grid = new TileGrid(setup.rows, setup.cols, labels.rowsRunUp ? labels : undefined);
    this.#mode = 'reveal';
    this.#cancelPress?.();
    this.#cancelPress = listenForGestures(grid, {
      act: (gesture, index) => this.#onGesture(gesture, index),
      press: (index, chord) => this.#press(index, chord),
    });
    return grid;
  }

  /** @internal */
  paint(session: Session<Minesweeper>, indices: Iterable<number>): void {
    for (const index of indices) paintTile(this.gameplay.grid!, session, index, this.text);
  }

  /** @internal */
  onKey(key: string, _shifted: boolean, grid: TileGrid): boolean {
    if (key === 'Enter' || key === ' ') this.#onGesture('primary', grid.cursor);
    else if (key === 'F') this.#playAt('flag', grid.cursor);
    else if (key === 'Q' || key === '?') this.#playAt('question', grid.cursor);
    else return false;
    return true;
  }

  /** @internal */
  ownControls({ game }: Session<Minesweeper>): Controls {
    const modeTool = (mode: 'flag' | 'question', path: string): Tool => ({
      name: `${mode}-mode`,
      label: this.text(`${mode}Mode`),
      icon: path,
      pressed: this.#mode === mode,
      act: () => {
        this.#mode = this.#mode === mode ? 'reveal' : mode;
        this.requestUpdate();
      },
    });
    const usesQuestions =
      this.questions || game.ruleSet.questionsProtect || this.#mode === 'question';
    const tools: Tool[] = [
      modeTool('flag', FLAG_ICON),
      { ...modeTool('question', QUESTION_ICON), onlyIfNamed: !usesQuestions },
      {
        name: 'odds',
        label: this.text('odds'),
        icon: ODDS_ICON,
        key: 'O',
        pressed: this.odds,
        onlyLooks: true,
        act: () => (this.odds = !this.odds),
      },
    ];
    return {
      counter: { label: this.text('minesLeft'), icon: FLAG_ICON, value: shownMinesLeft(game) },
      tools,
    };
  }

  /** @internal */
  protected async loadAdvisor(): Promise<(tools: TemplateTools) => MinesAdvisor> {
    const { MinesAdvisor } = await import('./advisor.ts');
    return (tools) => new MinesAdvisor(this, tools);
  }

  #play(action: Action, row: number, col: number): boolean {
    const session = this.gameplay.session();
    const result = this.gameplay.move(
      (session) => session.play({ action, row, col }),
      { action, row, col },
      (changed) => {
        if (changed.length < 2) return nameOfTile(session!, changed[0]!, this.text);
        showFlood(this.gameplay.grid!, changed);
        return this.text('revealed', { count: changed.length });
      },
    );
    if (result === 'no-layout') {
      const { game } = session!;
      void this.#layOut(game, game.setup.opened ?? game.indexOf(row, col)!);
      // A board that has yet to open takes no move, whereas a first click is made later.
      return game.setup.opened === undefined;
    }
    return result === true;
  }

  /**
   * Gets a no-guess game its layout. Without the solver, it settles for an opening, and says so. An
   * `opened` game cannot, since it has to be the board that everyone else has.
   */
  async #layOut(game: Minesweeper, start: number): Promise<void> {
    const hasSolver = await this.advise((advisor) => advisor.layOut(game, start));
    if (hasSolver || game.setup.opened !== undefined) return;
    if (game.layout || game !== this.gameplay.session()?.game) return;
    const { message } = this.notice;
    game.setLayout(placeMines({ ...game.setup, firstClick: 'opening' }, start));
    this.#playAt('reveal', start);
    this.notice.say(`${message} ${this.text('unfair')}`);
  }

  #playAt(action: Action, index: number): void {
    const { cols } = this.gameplay.session()!.game.setup;
    this.#play(action, Math.floor(index / cols), index % cols);
  }

  #onGesture(gesture: Gesture, index: number): void {
    const game = this.gameplay.session()?.game;
    if (game && !this.readonly)
      this.#playAt(
        actionFor(game, gesture, index, { mode: this.#mode, questions: this.questions }),
        index,
      );
  }

  #press(index: number, chord: boolean): void {
    const session = this.gameplay.session();
    for (const cell of this.#pressed) cell.part.remove('pressed');
    const isHeld = index >= 0 && session?.status === 'playing' && !this.readonly;
    this.states.set('pressing', isHeld);
    const tiles = isHeld ? pressedTiles(session.game, index, chord) : [];
    this.#pressed = tiles.map((tile) => this.gameplay.grid!.cells[tile]!);
    for (const cell of this.#pressed) cell.part.add('pressed');
  }

  // These come last so that the built file has its CSS in one piece at its end, which packs better.
  static override styles: CSSResultGroup = unsafeCSS(
    frameStyles + boardStyles + inkStyles + styles,
  );
}
