import { DIRECTIONS, type FifteenPlay } from '../fifteen.ts';
import type { BoardView, Legend, Place } from './board-view.ts';
import type { Size } from './screen.ts';
import { styled, type Style } from './style.ts';

export class FifteenView implements BoardView {
  readonly legend: Legend = [
    ['←↓↑→/hjkl', 'slide'],
    ['shift', 'whole line'],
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
    if (height < 3) {
      const face: Style = { fore: isPlaced ? 114 : 153, back: 16, inverse: true, bold: true };
      return [`${styled(` ${number} `.slice(0, width - 1), face)} `, empty];
    }
    const edge = (text: string): string => styled(text, { fore: isPlaced ? 35 : 68 });
    return [
      edge('╭────╮'),
      `${edge('│')} ${styled(number, { bold: true })} ${edge('│')}`,
      edge('╰────╯'),
    ];
  }

  onKey(key: string): void {
    const direction = DIRECTIONS.find((each) => key === each || key === `shift+${each}`);
    if (direction) this.#play.slide(direction, key !== direction);
  }

  onClick({ row, col }: Place): void {
    const tile = this.#play.game.tiles[row * this.cols + col];
    if (tile) this.#play.move(tile);
  }
}
