import { DIRECTIONS } from '@tilegames/engine/fifteen';
import type { FifteenPlay } from '../fifteen.ts';
import type { BoardView, Legend, Place } from './board-view.ts';
import type { Size } from './screen.ts';
import { styled, type Style } from './style.ts';

export class FifteenView implements BoardView {
  readonly legend: Legend = [
    ['←↓↑→/hjkl', 'slide'],
    ['shift', 'whole line'],
    ['i', 'hint'],
    ['s', 'solve'],
  ];
  readonly tileSizes = [
    { width: 6, height: 3 },
    { width: 5, height: 2 },
    { width: 5, height: 1 },
    { width: 4, height: 1 },
  ];
  readonly rows: number;
  readonly cols: number;
  readonly #play: FifteenPlay;
  /** While a solution is being played, the moves that the game should have by now. */
  #solvingAt: number | undefined;

  constructor(play: FifteenPlay) {
    this.#play = play;
    this.rows = this.cols = play.game.setup.size;
  }

  get focus(): Place {
    const blank = this.#play.game.tiles.indexOf(0);
    return { row: Math.floor(blank / this.cols), col: blank % this.cols };
  }

  drawTile({ row, col }: Place, { width, height }: Size): string[] {
    const index = row * this.cols + col;
    const tile = this.#play.game.tiles[index]!;
    const number = String(tile).padStart(2);
    const isPlaced = tile === index + 1;
    const empty = ' '.repeat(width);
    if (tile === 0) return Array<string>(height).fill(empty);
    const isHinted = tile === this.#play.hinted;
    if (height < 3) {
      const face: Style = {
        fore: isHinted ? 220 : isPlaced ? 114 : 153,
        back: 16,
        inverse: true,
        bold: true,
      };
      return [
        `${styled((isHinted ? `[${number}]` : ` ${number} `).slice(0, width - 1), face)} `,
        empty,
      ];
    }
    if (isHinted)
      return ['╔════╗', `║ ${number} ║`, '╚════╝'].map((line) =>
        styled(line, { fore: 172, bold: true }),
      );
    const edge = (text: string): string => styled(text, { fore: isPlaced ? 35 : 68 });
    return [
      edge('╭────╮'),
      `${edge('│')} ${styled(number, { bold: true })} ${edge('│')}`,
      edge('╰────╯'),
    ];
  }

  /** Plays a solution, until it wins or the player does anything else. */
  tick(): void {
    const play = this.#play;
    // Large boards take hundreds of moves.
    for (let step = 0; step < (this.cols > 4 ? 3 : 1); step++) {
      const goesOn =
        this.#solvingAt === play.game.moves.length && play.session.status === 'playing';
      this.#solvingAt = goesOn && play.solveStep() ? play.game.moves.length : undefined;
    }
  }

  onKey(key: string): void {
    const starts = key === 's' && this.#solvingAt === undefined;
    this.#solvingAt = starts ? this.#play.game.moves.length : undefined;
    if (key === 'i') this.#play.hint();
    const direction = DIRECTIONS.find((each) => key === each || key === `shift+${each}`);
    if (direction) this.#play.slide(direction, key !== direction);
  }

  onClick({ row, col }: Place): void {
    const tile = this.#play.game.tiles[row * this.cols + col];
    if (tile) this.#play.move(tile);
  }
}
