import type { Session } from '@tilegames/engine';
import {
  checkSetup,
  DIRECTIONS,
  FIFTEEN,
  Fifteen,
  fifteenFigures,
  fifteenFrom,
  tilesToSlide,
  type Direction,
} from '@tilegames/engine/fifteen';
import { html, unsafeCSS, type CSSResultGroup, type PropertyValues } from 'lit';
import {
  attribute,
  choice,
  NUMBER,
  randomSeed,
  SWITCH,
  TEXT,
  type Choices,
} from '../game/attributes.ts';
import type { TemplateTools } from '../game/advice/advisor-host.ts';
import boardStyles from '../game/drawing/board.css?inline';
import type { MoveSource } from '../game/events.ts';
import type { Controls } from '../game/input/controls.ts';
import type { GameMaker } from '../game/storage/dealer.ts';
import frameStyles from '../game/drawing/frame.css?inline';
import inkStyles from '../game/drawing/ink.css?inline';
import { GameElement, type GameState } from '../game/game-element.ts';
import { TileGrid } from '../game/drawing/tile-grid.ts';
import type { FifteenAdvisor } from './advisor.ts';
import { KEYS } from './keys.ts';
import styles from './styles.css?inline';
import { listenForSwipes } from './swipes.ts';
import { ENGLISH, type FifteenPuzzleTexts } from './texts.ts';

const MOVES_ICON = 'M4 8h15l-4-4M20 16H5l4 4';
const SOLVE_ICON = 'M4 6v12l8-6zM13 6v12l8-6z';
const SLIDE_MS = 120;

const MAKER: GameMaker<Fifteen> = {
  kind: FIFTEEN,
  figures: fifteenFigures,
  describe: (tile) => ({ action: 'slide', tile }),
  create: ({ size = 4, shuffle, seed, rules, tiles }) =>
    tiles !== undefined
      ? fifteenFrom(tiles as string, { rules })
      : new Fifteen(
          checkSetup({ size, rules, seed: shuffle ? (seed ?? randomSeed()) : undefined }),
        ),
};

export interface FifteenPuzzleState extends GameState {
  readonly size: number;
  /** How many tiles have slid. */
  readonly moves: number;
  /** Row by row, with 0 for the blank. */
  readonly tiles: readonly number[];
}

/**
 * The Game of Fifteen, played by click, swipe or arrow keys.
 *
 * @tag fifteen-puzzle
 *
 * @csspart tile - Every place on the board. It also has `blank`, `placed` if the right number is on it, or else `misplaced`; `movable` if it is in line with the blank; and `next` if a hint points at it.
 * @csspart solve - The switch that plays a solution.
 * @csspart piece - The numbered piece on a tile, which slides.
 * @csspart number - The number on a piece.
 *
 * @cssprop --tile-background - A piece that is not in its place.
 * @cssprop --tile-placed-background - A piece that is in its place.
 */
export class FifteenPuzzleElement extends GameElement<Fifteen, FifteenPuzzleTexts, FifteenAdvisor> {
  static override styles: CSSResultGroup = unsafeCSS(
    frameStyles + boardStyles + inkStyles + styles,
  );

  /** The tiles along one side, from 3 to 9. The default is 4. */
  @choice(NUMBER) size: number | undefined;
  /** Shuffles the tiles, as a `seed` does too. Otherwise they start as in the assignment, descending. */
  @choice(SWITCH) shuffle = false;
  /** A given start, such as `1 2 3/4 5 6/7 0 8`, in place of `size` and `shuffle`. Rows end at `/` or a line end, and `0` is the blank. The game is not ranked. */
  @choice(TEXT) tiles: string | undefined;
  /** The URL of a picture, which is cropped to a square and cut over the pieces. */
  @attribute(TEXT) image: string | undefined;

  /** The tiles as they were last painted, which is where their animations start. */
  #painted: readonly number[] = [];
  /** Stands for a solution that has been asked for, while the solver's file is on its way. */
  #wish: object | undefined;

  constructor() {
    super(MAKER, ENGLISH, KEYS);
  }

  /** A snapshot: `status`, `ms`, `paused`, `size`, `moves` and `tiles`. Undefined while an attribute is bad. */
  get state(): FifteenPuzzleState | undefined {
    const session = this.gameplay.shown();
    if (!session) return undefined;
    const { status, ms, paused, game } = session;
    return { status, ms, paused, size: game.setup.size, moves: game.slides, tiles: game.tiles };
  }

  /** Slides the tile with this number, and any between it and the blank. Returns whether it was allowed. */
  slide(tile: number): boolean {
    return this.slideAs('script', tile);
  }

  /** @internal */
  slideAs(source: MoveSource, tile: number): boolean {
    const result = this.gameplay.move(
      (session) => session.play(tile),
      { action: 'slide', tile, source },
      () => this.text('slid', { tile }),
    );
    return result === true;
  }

  /** Plays a short solution, move by move, until it wins or the player takes over. It counts as a hint. */
  async solve(): Promise<void> {
    const wish = (this.#wish = {});
    await this.advise(async (advisor) => {
      if (this.#wish !== wish) return;
      this.#wish = undefined;
      await advisor.solve();
    });
    if (this.#wish === wish) this.#wish = undefined;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const board = this.gameplay.grid?.element;
    const image = this.image?.trim();
    board?.classList.toggle('pictured', !!image);
    board?.style.setProperty('--_image', image ? `url("${CSS.escape(image)}")` : null);
  }

  /** @internal */
  override choices(): Choices {
    const choices = super.choices();
    return { ...choices, shuffle: !!choices.shuffle || choices.seed !== undefined };
  }

  /** @internal */
  createGrid({ setup: { size } }: Fifteen): TileGrid {
    const grid = new TileGrid(size, size);
    grid.element.style.setProperty('--_side', `${size}`);
    listenForSwipes(grid, {
      act: (index, direction) => this.#slideAt(index, direction),
      press: (isHeld) =>
        this.states.set(
          'pressing',
          isHeld && !this.gameplay.isReadonly && this.state?.status === 'playing',
        ),
    });
    this.#painted = [];
    return grid;
  }

  /** Any move changes which tiles can slide, so all are painted. @internal */
  paint({ game }: Session<Fifteen>): void {
    const grid = this.gameplay.grid!;
    const { tiles } = game;
    const { size } = game.setup;
    if (String(tiles) !== String(this.#painted)) {
      grid.element.querySelector('[part~=next]')?.part.remove('next');
      this.#wish = undefined;
    }
    grid.element.classList.toggle('solved', game.status === 'won');
    const animate = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const movable = DIRECTIONS.flatMap((direction) => tilesToSlide(game, direction));
    for (const [index, tile] of tiles.entries()) {
      const [row, col] = [Math.floor(index / size), index % size];
      const label = this.text('tile', {
        content: tile || this.text('blank'),
        row: row + 1,
        col: col + 1,
      });
      const parts =
        (movable.includes(tile) ? 'movable ' : '') + (tile === index + 1 ? 'placed' : 'misplaced');
      if (tile)
        grid.paint(
          index,
          parts,
          label,
          html`<span part="piece"><span part="number">${tile}</span></span>`,
        );
      else grid.paint(index, 'blank', label);

      // Which piece of the picture this is. The blank stands for the last.
      const home = (tile || tiles.length) - 1;
      grid.cells[index]!.style.setProperty('--_col', `${home % size}`);
      grid.cells[index]!.style.setProperty('--_row', `${Math.floor(home / size)}`);

      const from = this.#painted.indexOf(tile);
      if (!animate || from < 0 || from === index) continue;
      const translate = [
        `${100 * ((from % size) - col)}% ${100 * (Math.floor(from / size) - row)}%`,
        '0 0',
      ];
      grid.cells[index]!.querySelector('[part=piece]')?.animate(
        { translate },
        { duration: SLIDE_MS, easing: 'ease-out' },
      );
    }
    this.#painted = tiles;
    grid.moveCursor(tiles.indexOf(0));
  }

  /** @internal */
  onKey(action: string, index: number, shifted: boolean): boolean {
    const direction = DIRECTIONS.find((each) => each === action);
    if (action === 'slide') this.#slideAt(index);
    else if (direction && !shifted)
      this.#request(tilesToSlide(this.gameplay.session()!.game, direction)[0]);
    else return false;
    return true;
  }

  /** @internal */
  ownControls(): Controls {
    const { status, paused } = this.gameplay.session()!;
    const { game } = this.gameplay.shown()!;
    const disabled = paused || status !== 'playing';
    const isSolving = !disabled && (this.#wish !== undefined || !!this.advisor?.isSolving);
    return {
      counter: { label: this.text('moves'), icon: MOVES_ICON, value: game.slides },
      tools: [
        {
          name: 'solve',
          label: this.text('solve'),
          icon: SOLVE_ICON,
          pressed: isSolving,
          disabled,
          act: () => (isSolving ? this.#stopSolving() : this.solve()),
        },
      ],
    };
  }

  #stopSolving(): void {
    this.#wish = undefined;
    this.advisor?.stop();
    this.notice.say('');
  }

  /** @internal */
  protected async loadAdvisor(): Promise<(tools: TemplateTools) => FifteenAdvisor> {
    const { FifteenAdvisor } = await import('./advisor.ts');
    return (tools) => new FifteenAdvisor(this, tools);
  }

  /** A swipe counts only if it goes towards the blank. */
  #slideAt(index: number, direction?: Direction): void {
    const game = this.gameplay.session()?.game;
    const tile = game?.tiles[index];
    if (tile && (!direction || tilesToSlide(game, direction).includes(tile))) this.#request(tile);
  }

  #request(tile: number | undefined): void {
    if (tile && this.gameplay.allows({ action: 'slide', tile })) this.slideAs('player', tile);
  }
}
