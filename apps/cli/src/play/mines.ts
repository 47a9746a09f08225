import { plural } from '@tilegames/console/text';
import { TileGamesError, type MoveResult } from '@tilegames/engine';
import {
  Labels,
  measure,
  Minesweeper,
  shownMinesLeft,
  shownTile,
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
  rolesOf,
  wholePercent,
  type Analysis,
  type Role,
  type SolverOptions,
} from '@tilegames/engine/mines/solver';
import { randomSeed } from '../machine.ts';
import { hintSentence, lossSentence, namerFor } from '../mines-solver/sentences.ts';
import { Play } from './play.ts';

/** Enough for most no-guess boards, and too short to notice. */
const QUICK_BUDGET = 3_000_000;

export class MinesPlay extends Play<Minesweeper> {
  /** A new game or a restart keeps the size and the rules, and so these too. */
  readonly labels = new Labels(this.game.setup);
  /** The tiles that the last hint, or the review of a loss, points at. */
  roles: ReadonlyMap<number, Role> = new Map();
  protected override readonly lossHeadline = 'You hit a mine.';
  readonly #name = namerFor(this.labels);
  #wantsOdds = false;
  #odds: Analysis | undefined;

  /** Each tile's chance of a mine, while the odds are on and the game is being played. */
  get odds(): Analysis | undefined {
    return this.#odds;
  }

  get counter(): string {
    return `Mines left: ${shownMinesLeft(this.game)}`;
  }

  tile(index: number): ExposedTile {
    return shownTile(this.session, index);
  }

  /** A concealed tile's chance of a mine in three characters at most, while the odds are on. */
  oddsAt(index: number): string | undefined {
    const { odds } = this;
    if (!odds || this.tile(index) !== 'concealed') return undefined;
    const chance = odds.probabilities[index]!;
    return chance === 1 ? '*' : `${wholePercent(chance)}${odds.exact || chance === 0 ? '%' : '~'}`;
  }

  typed({ action, row, col }: MinesMove): string {
    return `${action} ${row + this.labels.first} ${col + this.labels.first}`;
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
      this.roles = rolesOf(review);
      this.message += ` ${lossSentence(review, loss.index, this.#name)}`;
    }
    return true;
  }

  /** Explains the simplest deduction, or else the best guess. The board does not change. */
  hint(): boolean {
    if (!this.game.layout) return this.refuse('Start anywhere: the first click is safe.');
    if (!this.takeHint()) return false;
    const advice = hint(this.game.position(), { flags: flagsOf(this.game) });
    this.roles = rolesOf(advice);
    this.message = hintSentence(advice, this.#name);
    return false;
  }

  toggleOdds(): boolean {
    this.#wantsOdds = !this.#wantsOdds;
    this.#updateOdds();
    const when = this.game.layout ? '' : ', once a tile is revealed';
    this.message = this.#wantsOdds
      ? `Concealed tiles show their chance of a mine in percent${when}. This counts as a hint.`
      : '';
    return true;
  }

  override setPaused(paused: boolean): boolean {
    if (!super.setPaused(paused)) return false;
    this.#updateOdds();
    return true;
  }

  protected override changed(): void {
    super.changed();
    this.roles = new Map();
    this.#updateOdds();
  }

  /** A no-guess game gets its layout when its first reveal asks for one. */
  protected override attempt(move: MinesMove): MoveResult {
    const result = super.attempt(move);
    if (result.ok || result.reason !== 'no-layout') return result;
    const start = this.game.setup.opened ?? this.game.indexOf(move.row, move.col)!;
    if (!this.#layOut(start, { budget: QUICK_BUDGET })) {
      this.message = 'Looking for a board that needs no guess. This can take a few seconds.';
      this.showNow?.();
      if (!this.#layOut(start)) return result;
    }
    return super.attempt(move);
  }

  protected deal(): Minesweeper {
    return new Minesweeper({ ...this.game.setup, seed: randomSeed(), opened: false });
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
    const { first } = this.labels;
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

  /** Works the odds out if they are to be shown. That counts as a hint, which is saved. */
  #updateOdds(): void {
    const { status, paused } = this.session;
    const shows = this.#wantsOdds && this.game.layout && status === 'playing' && !paused;
    this.#odds = shows && this.takeHint() ? analyze(this.game.position()) : undefined;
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
}
