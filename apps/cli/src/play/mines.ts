import {
  exposedTile,
  measure,
  Minesweeper,
  type Action,
  type ExposedTile,
  type MinesMove,
  type MinesRefusal,
} from '@tilegames/engine/mines';
import { randomSeed } from '../commands/board-options.ts';
import { Play } from './play.ts';
import { counted } from './words.ts';

export class MinesPlay extends Play<Minesweeper> {
  get counter(): string {
    return `Mines left: ${this.game.status === 'won' ? 0 : this.game.minesLeft}`;
  }

  /** The label of the first row and column. */
  get firstLabel(): number {
    return this.game.setup.rules === 'assignment' ? 0 : 1;
  }

  /** The row that is drawn `line`th from the top, and the other way round. */
  rowAt(line: number): number {
    const { rows, rules } = this.game.setup;
    return rules === 'assignment' ? rows - 1 - line : line;
  }

  tile(index: number): ExposedTile {
    return this.session.status === 'playing'
      ? this.game.tile(index)
      : exposedTile(this.game, index);
  }

  act(action: Action, index: number): boolean {
    const { cols } = this.game.setup;
    return this.move({ action, row: Math.floor(index / cols), col: index % cols });
  }

  protected deal(): Minesweeper {
    return new Minesweeper({ ...this.game.setup, seed: randomSeed() });
  }

  protected figures(): string[] {
    const { layout, status } = this.game;
    if (!layout) return [];
    const { bbbv } = measure(layout);
    // A win with the first click takes no time.
    const rate = bbbv / Math.max(this.session.ms / 1000, 0.1);
    return [`3BV ${bbbv}`, ...(status === 'won' ? [`${rate.toFixed(2)} 3BV/s`] : [])];
  }

  protected explain(reason: MinesRefusal, { row, col }: MinesMove): string {
    const { rows, cols } = this.game.setup;
    const first = this.firstLabel;
    const tile = this.game.tile(row * cols + col);
    const where = `Row ${row + first}, column ${col + first}`;
    switch (reason) {
      case 'off-board':
        return `${where} is off the board. Rows go from ${first} to ${rows - 1 + first}, and columns from ${first} to ${cols - 1 + first}.`;
      case 'already-revealed':
        return `${where} is already revealed.`;
      case 'protected':
        return `${where} has a ${tile === 'flag' ? 'flag' : 'question mark'}. Take it off first.`;
      case 'not-revealed':
        return `${where} is not revealed. A chord starts from a number.`;
      case 'flags-differ':
        return `${where} needs exactly ${counted(Number(tile), 'flag')} around it for a chord.`;
      case 'nothing-to-reveal':
        return `${where} has nothing left to reveal around it.`;
      case 'no-chords':
        return "The assignment's rules have no chords.";
      default:
        return 'This game has no mines laid out.';
    }
  }
}
