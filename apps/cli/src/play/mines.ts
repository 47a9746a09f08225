import { plural } from '@tilegames/console/text';
import { TileGamesError, type MoveResult, type Session } from '@tilegames/engine';
import {
  Labels,
  minesFigures,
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
  explainHint,
  explainLoss,
  flagsOf,
  placeMinesNoGuess,
  rolesOf,
  shownOdds,
  type Role,
  type ShownOdds,
  type SolverOptions,
} from '@tilegames/engine/mines/solver';
import { randomSeed } from '../machine.ts';
import { hintSentence, lossSentence, namerFor } from '../mines-solver/sentences.ts';
import type { Keeper } from '../store/keeper.ts';
import type { OwnEnding } from './ending.ts';
import { Play } from './play.ts';

/** Enough for most no-guess boards, and too short to notice. */
const QUICK_BUDGET = 3_000_000;

export interface Odds extends ShownOdds {
  /** If not, the chances are estimates. */
  readonly exact: boolean;
}

export class MinesPlay extends Play<Minesweeper> {
  /** A new game or a restart keeps the size and the rules, and so these too. */
  readonly labels = new Labels(this.game.setup);
  /** The tiles that the last hint, a loss or a review points at. */
  roles: ReadonlyMap<number, Role> = new Map();
  readonly name = namerFor(this.labels);
  /** The game that the odds were asked for. They count as a hint, so they pass to no other. */
  #oddsFor: Session<Minesweeper> | undefined;
  #odds: Odds | undefined;

  constructor(session: Session<Minesweeper>, keeper?: Keeper) {
    super(session, keeper);
    const { layout, setup } = session.game;
    if (!layout && setup.opened !== undefined) this.#layOut(setup.opened);
  }

  /** The chances to show, while the odds are on and the game is being played. */
  get odds(): Odds | undefined {
    return this.#odds;
  }

  get counter(): string {
    return `Mines left: ${shownMinesLeft(this.game)}`;
  }

  tile(index: number): ExposedTile {
    return shownTile(this.session, index);
  }

  /** The chance of a mine to show in place of a tile, if there is one. */
  oddsAt(index: number): number | undefined {
    return this.tile(index) === 'concealed' ? this.#odds?.labels.get(index) : undefined;
  }

  typed({ action, row, col }: MinesMove): string {
    return `${action} ${row + this.labels.first} ${col + this.labels.first}`;
  }

  act(action: Action, index: number): boolean {
    const { cols } = this.game.setup;
    return this.move({ action, row: Math.floor(index / cols), col: index % cols });
  }

  /** Explains the simplest deduction, or else the best guess. The board does not change. */
  hint(): boolean {
    if (!this.game.layout) return this.refuse('Start anywhere: the first click is safe.');
    if (!this.takeHint()) return false;
    const advice = explainHint(this.game.position(), { flags: flagsOf(this.game) });
    this.roles = rolesOf(advice);
    this.message = hintSentence(advice, this.name);
    return false;
  }

  toggleOdds(): boolean {
    this.#oddsFor = this.#oddsFor === this.session ? undefined : this.session;
    this.#updateOdds();
    const when = this.game.layout ? '' : ', once a tile is revealed';
    this.message = this.#oddsFor
      ? `Tiles beside numbers show their chance of a mine${when}. This counts as a hint.`
      : '';
    return true;
  }

  /** Shows the odds of the board as it is, until it changes. */
  showOdds(): void {
    const position = this.game.position();
    const analysis = analyze(position);
    this.#odds = { ...shownOdds(position, analysis), exact: analysis.exact };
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

  /** After a loss, this also marks the tiles that its words point at. */
  protected ownEnding(): OwnEnding {
    const { bbbv, bbbvDone, bbbvPerSecond, clicks, efficiency } = minesFigures(this.session);
    if (this.game.status === 'won') {
      return {
        figures: [`3BV ${bbbv}`, `${bbbvPerSecond.toFixed(2)} 3BV/s`],
        details: [`${plural(clicks, 'click')}, ${Math.round(100 * efficiency)}% efficiency.`],
      };
    }
    const loss = explainLoss(this.session.record());
    if (loss) this.roles = rolesOf(loss);
    return {
      lossHeadline: 'You hit a mine.',
      figures: this.game.layout ? [`3BV ${bbbvDone} of ${bbbv}`] : [],
      details: loss ? [lossSentence(loss, loss.index, this.name)] : [],
    };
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
    const shows =
      this.#oddsFor === this.session && this.game.layout && status === 'playing' && !paused;
    this.#odds = undefined;
    if (shows && this.takeHint()) this.showOdds();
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
