import { Board } from '../board.ts';
import { checkChoice, refuse } from '../check.ts';
import { TileGamesError } from '../error.ts';
import { refused, type Game, type MoveResult, type Status } from '../game.ts';
import { chordTargets, flagsAround } from './chords.ts';
import { forEachNeighbour, indexIn } from './grid.ts';
import type { Layout } from './layout.ts';
import { placeMines } from './placement.ts';
import { RULE_SETS, type MinesRuleSet } from './rules.ts';
import { checkSetup, type MinesOptions, type MinesSetup } from './setup.ts';
import {
  ACTIONS,
  type Count,
  type MinesMove,
  type MinesRefusal,
  type Position,
  type Tile,
} from './vocabulary.ts';

// On the board, a revealed tile is its count, and every other tile is negative.
const CONCEALED = -1;
const FLAG = -2;
const QUESTION = -3;
const EXPLODED = -4;
const NAMES = ['concealed', 'flag', 'question', 'exploded'] as const;

/**
 * A game of Minesweeper.
 *
 * ```ts
 * const game = new Minesweeper({ rows: 9, cols: 9, mineCount: 10, seed: 7 });
 * const result = game.reveal(4, 4);
 * if (result.ok) for (const index of result.changed) console.log(index, game.tile(index));
 * ```
 */
export class Minesweeper implements Game<MinesMove, MinesRefusal> {
  readonly setup: MinesSetup;
  /** What the setup's rules allow. */
  readonly ruleSet: MinesRuleSet;
  readonly #board: Board<MinesMove>;
  #layout: Layout | undefined;
  #revealed = 0;
  #flags = 0;
  #exploded = 0;

  /**
   * Without a `layout`, the game makes its own from the seed; under `no-guess` it waits for one
   * from the solver's `placeMinesNoGuess`. Bad options throw.
   */
  constructor(options: MinesOptions, layout?: Layout) {
    this.setup = checkSetup(options);
    this.ruleSet = Object.freeze(RULE_SETS[this.setup.rules]);
    const { rows, cols, seed, firstClick, opened } = this.setup;
    this.#board = new Board(new Int8Array(rows * cols).fill(CONCEALED), (_, from, to) => {
      this.#tally(from, -1);
      this.#tally(to, 1);
    });
    const needsNoClick =
      firstClick === 'any' || (opened !== undefined && firstClick !== 'no-guess');
    if (layout) this.setLayout(layout);
    else if (needsNoClick && seed !== undefined) this.setLayout(placeMines(this.setup, opened));
  }

  get status(): Status {
    const { rows, cols, mineCount } = this.setup;
    if (this.#exploded > 0) return 'lost';
    if (this.#revealed < rows * cols - mineCount) return 'playing';
    // A given position may have nothing to reveal. It is not won before the player has done anything.
    const onlyFlagsLeft = this.#layout?.given?.revealed.length === this.#revealed;
    if (onlyFlagsLeft && this.moves.length === 0) return 'playing';
    // Only mines are left unrevealed, so every flag is right.
    const needsFlags = onlyFlagsLeft || this.ruleSet.flagsToWin;
    return this.#flags === mineCount || !needsFlags ? 'won' : 'playing';
  }

  get moves(): readonly MinesMove[] {
    return this.#board.moves;
  }

  /** The mines less the flags, right or wrong. It can go below zero. */
  get minesLeft(): number {
    return this.setup.mineCount - this.#flags;
  }

  /** Where the mines are, once that is settled. */
  get layout(): Layout | undefined {
    return this.#started || this.#layout?.start === undefined ? this.#layout : undefined;
  }

  /** A tile's index, which is `row * cols + col`, or nothing if it is off the board. */
  indexOf(row: number, col: number): number | undefined {
    return indexIn(this.setup, row, col);
  }

  /** What the player sees of the tile at `index`. */
  tile(index: number): Tile {
    const value = this.#board.tiles[index]!;
    return value < 0 ? NAMES[-1 - value]! : (value as Count);
  }

  /** The neighbours that a chord at `index` would reveal, once it has its flags. */
  chordTargets(index: number): number[] {
    return chordTargets(this, index);
  }

  /** A copy of the revealed numbers, and nothing that would let a solver cheat. */
  position(): Position {
    const { rows, cols, mineCount } = this.setup;
    // A plain list, because JSON turns a typed array into an object.
    const tiles = new Array<number>(rows * cols);
    this.#board.tiles.forEach((tile, index) => (tiles[index] = Math.max(tile, -1)));
    return { rows, cols, mineCount, tiles };
  }

  /**
   * Gives the game its layout, at any time before the first reveal. A layout with a `start` serves
   * only that first click; one without serves any, and promises it nothing. An `opened` game
   * makes its first click now, and a given position is put on the board.
   * Throws `invalid-layout` if it does not fit the setup.
   */
  setLayout(layout: Layout): void {
    const { rows, cols, mineCount, opened } = this.setup;
    if (this.#started || (layout.given && this.moves.length > 0)) {
      throw new TileGamesError('invalid-layout', 'the layout cannot change after a reveal');
    }
    if (layout.rows !== rows || layout.cols !== cols || layout.mines.length !== mineCount) {
      throw new TileGamesError(
        'invalid-layout',
        `the layout must be ${rows} by ${cols} with ${mineCount} mines`,
      );
    }
    if (opened !== undefined && layout.tile(opened) === 'mine')
      refuse('opened', opened, 'a safe tile', 'invalid-layout');
    this.#layout = layout;

    const board = this.#board;
    if (opened !== undefined) this.#flood([opened]);
    board.commitAsStart();
    for (const index of layout.given?.revealed ?? []) board.set(index, layout.tile(index) as Count);
    for (const index of layout.given?.flags ?? []) board.set(index, FLAG);
    board.commitAsStart();
  }

  /** Reveals a tile. A 0 reveals its neighbours too, and so on from each new 0. */
  reveal(row: number, col: number): MoveResult<MinesRefusal> {
    return this.play({ action: 'reveal', row, col });
  }

  /** Puts a flag on a tile, or takes off the one that is there. */
  flag(row: number, col: number): MoveResult<MinesRefusal> {
    return this.play({ action: 'flag', row, col });
  }

  /** Puts a question mark on a tile, or takes off the one that is there. */
  question(row: number, col: number): MoveResult<MinesRefusal> {
    return this.play({ action: 'question', row, col });
  }

  /** Reveals the unflagged neighbours of a number that has that many flags around it. */
  chord(row: number, col: number): MoveResult<MinesRefusal> {
    return this.play({ action: 'chord', row, col });
  }

  play({ action, row, col }: MinesMove): MoveResult<MinesRefusal> {
    checkChoice('action', action, ACTIONS, 'invalid-move');
    if (this.status !== 'playing') return refused('game-over');
    const index = this.indexOf(row, col);
    if (index === undefined) return refused('off-board');
    // A flag put down now would be in the way of the opening.
    if (this.setup.opened !== undefined && !this.#layout) return refused('no-layout');

    const reason = this.#apply(action, index);
    return reason ? refused(reason) : this.#board.commit({ action, row, col });
  }

  /** Takes back the last move. Taking back the first reveal renews the promise made to it. */
  undo(): MoveResult<'nothing-to-undo'> {
    return this.#board.undo();
  }

  get #started(): boolean {
    return this.#revealed + this.#exploded > 0;
  }

  #tally(tile: number, change: number): void {
    if (tile >= 0) this.#revealed += change;
    else if (tile === FLAG) this.#flags += change;
    else if (tile === EXPLODED) this.#exploded += change;
  }

  #apply(action: MinesMove['action'], index: number): MinesRefusal | undefined {
    if (action === 'chord') return this.#chord(index);
    const tile = this.#board.tiles[index]!;
    if (tile >= 0) return 'already-revealed';
    if (action === 'reveal') return this.#reveal(index);

    const sign = action === 'flag' ? FLAG : QUESTION;
    this.#board.set(index, tile === sign ? CONCEALED : sign);
    return undefined;
  }

  #reveal(index: number): MinesRefusal | undefined {
    if (!this.#canReveal(index)) return 'protected';
    if (!this.layout && this.#layout?.start !== index) {
      if (this.setup.seed === undefined || this.setup.firstClick === 'no-guess') return 'no-layout';
      this.#layout = placeMines(this.setup, index);
    }
    this.#flood([index]);
    return undefined;
  }

  #chord(index: number): MinesRefusal | undefined {
    const { tiles } = this.#board;
    if (!this.ruleSet.chords) return 'no-chords';
    if (tiles[index]! < 0) return 'not-revealed';

    const targets = this.chordTargets(index);
    if (targets.length === 0) return 'nothing-to-reveal';
    if (flagsAround(this, index) !== tiles[index]) return 'flags-differ';
    this.#flood(targets);
    return undefined;
  }

  #canReveal(index: number): boolean {
    const tile = this.#board.tiles[index];
    if (tile === QUESTION) return !this.ruleSet.questionsProtect;
    return tile === CONCEALED;
  }

  /** Breadth first, with the move's own list of changed tiles as the queue. */
  #flood(starts: readonly number[]): void {
    const layout = this.#layout!;
    const board = this.#board;
    const open = (index: number): void => {
      if (!this.#canReveal(index)) return;
      const under = layout.tile(index);
      board.set(index, under === 'mine' ? EXPLODED : under);
    };
    starts.forEach(open);
    board.forEachPending((index) => {
      if (board.tiles[index] === 0) forEachNeighbour(this.setup, index, open);
    });
  }
}
