import { plural } from '@tilegames/console/text';
import { TileGamesError, type MoveResult } from '@tilegames/engine';
import {
  exposedTile,
  measure,
  Minesweeper,
  type Action,
  type ExposedTile,
  type MinesMove,
  type MinesRefusal,
} from '@tilegames/engine/mines';
import {
  analyze,
  flagsOf,
  hint,
  placeMinesNoGuess,
  positionBeforeLoss,
  reviewLoss,
  type Analysis,
  type SolverOptions,
} from '@tilegames/engine/mines/solver';
import { randomSeed } from '../commands/board-options.ts';
import { namerFor } from '../mines-solver/labels.ts';
import {
  hintSentence,
  lossSentence,
  uncertainPercent,
  type NameTile,
} from '../mines-solver/sentences.ts';
import { Play } from './play.ts';

/** Enough for most no-guess boards, and too short to notice. */
const QUICK_BUDGET = 3_000_000;

/** A tile's part in a hint. */
export type Role = 'clue' | 'safe' | 'mined' | 'guess';

export class MinesPlay extends Play<Minesweeper> {
  /** The tiles that the last hint, or the review of a loss, points at. Those it decides come first. */
  readonly roles = new Map<number, Role>();
  #showsOdds = false;
  #analysis: Analysis | undefined;

  /** Each tile's chance of a mine, while the odds are on and there is a position to judge. */
  get odds(): Analysis | undefined {
    const { status, paused } = this.session;
    if (!this.#showsOdds || !this.game.layout || status !== 'playing' || paused) return undefined;
    this.takeHint();
    return (this.#analysis ??= analyze(this.game.position()));
  }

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

  /** A concealed tile's chance of a mine in three characters at most, while the odds are on. */
  oddsAt(index: number): string | undefined {
    const { odds } = this;
    if (!odds || this.tile(index) !== 'concealed') return undefined;
    const chance = odds.probabilities[index]!;
    // Only a certainty reads 0, or shows as a mine.
    const percent = chance === 0 ? 0 : uncertainPercent(chance);
    return chance === 1 ? '*' : `${percent}${odds.exact || chance === 0 ? '%' : '~'}`;
  }

  act(action: Action, index: number): boolean {
    const { cols } = this.game.setup;
    return this.move({ action, row: Math.floor(index / cols), col: index % cols });
  }

  override move(move: MinesMove): boolean {
    if (!super.move(move)) return false;
    const loss = positionBeforeLoss(this.game);
    if (loss) {
      const review = reviewLoss(loss.position, loss.index);
      this.#point({ safe: review.safe.slice(0, 1) });
      this.message += ` ${lossSentence(review, loss.index, this.#name)}`;
    }
    return true;
  }

  /** Explains the simplest deduction, or else the best guess. The board does not change. */
  hint(): boolean {
    if (!this.game.layout) return this.refuse('Start anywhere: the first click is safe.');
    if (!this.takeHint()) return false;
    const advice = hint(this.game.position(), { flags: flagsOf(this.game) });
    const { safe, mined, clues } = advice;
    this.#point({ safe, mined, guess: advice.kind === 'guess' ? [advice.index] : [], clue: clues });
    this.message = hintSentence(advice, this.#name);
    return false;
  }

  toggleOdds(): boolean {
    this.#showsOdds = !this.#showsOdds;
    const when = this.game.layout ? '' : ', once a tile is revealed';
    this.message = this.#showsOdds
      ? `Concealed tiles show their chance of a mine in percent${when}. This counts as a hint.`
      : '';
    return true;
  }

  protected override changed(): void {
    super.changed();
    this.roles.clear();
    this.#analysis = undefined;
  }

  /** A no-guess game gets its layout when its first reveal asks for one. */
  protected override attempt(move: MinesMove): MoveResult {
    const result = super.attempt(move);
    if (result.ok || result.reason !== 'no-layout') return result;
    const start = this.game.indexOf(move.row, move.col)!;
    if (!this.#layOut(start, { budget: QUICK_BUDGET })) {
      this.message = 'Looking for a board that needs no guess. This can take a few seconds.';
      this.showNow?.();
      if (!this.#layOut(start)) return result;
    }
    return super.attempt(move);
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
        return `${where} needs exactly ${plural(Number(tile), 'flag')} around it for a chord.`;
      case 'nothing-to-reveal':
        return `${where} has nothing left to reveal around it.`;
      case 'no-chords':
        return "The assignment's rules have no chords.";
      default:
        return 'No board that needs no guess was found. Try another tile, a new game, or fewer mines.';
    }
  }

  get #name(): NameTile {
    const { setup } = this.game;
    return namerFor({ ...setup, assignment: setup.rules === 'assignment' });
  }

  #layOut(start: number, options?: SolverOptions): boolean {
    try {
      this.game.setLayout(placeMinesNoGuess(this.game.setup, start, options));
      return true;
    } catch (error) {
      if (error instanceof TileGamesError) return false;
      throw error;
    }
  }

  #point(tiles: Partial<Record<Role, readonly number[]>>): void {
    this.roles.clear();
    for (const [role, indices] of Object.entries(tiles)) {
      for (const index of indices) this.roles.set(index, role as Role);
    }
  }
}
