import { checkInteger, checkNames, refuse, type Unchecked } from '../check.ts';
import { placeIn, readRows } from '../given.ts';
import { chordTargets } from './chords.ts';
import { checkGrid, indexIn, type Grid } from './grid.ts';
import { Labels } from './labels.ts';
import { checkRules, RULE_SETS, type MinesRuleSet } from './rules.ts';
import { MAX_PLAY_SIDE, type MinesOptions } from './setup.ts';
import type { MinesView } from './view.ts';
import type { Count, ExposedTile, MinesMove, PartialPosition, Rules } from './vocabulary.ts';

const SIGNS: Readonly<Partial<Record<string, ExposedTile>>> = {
  '#': 'concealed',
  F: 'flag',
  '?': 'question',
};

interface SeenSetup extends Grid {
  readonly rules: Rules;
  /** It is `NaN` if the total is not known. */
  readonly mineCount: number;
}

function countFlags(tiles: readonly ExposedTile[]): number {
  return tiles.filter((tile) => tile === 'flag' || tile === 'wrong-flag').length;
}

/**
 * What a player sees, with no mines behind it. It answers questions about its tiles as a
 * `Minesweeper` does, so a front end can show either. It never changes.
 */
export class SeenBoard {
  readonly setup: SeenSetup;
  readonly ruleSet: MinesRuleSet;
  readonly tiles: readonly ExposedTile[];
  readonly minesLeft: number;

  private constructor(setup: SeenSetup, tiles: readonly ExposedTile[]) {
    this.setup = setup;
    this.ruleSet = RULE_SETS[setup.rules];
    this.tiles = tiles;
    this.minesLeft = setup.mineCount - countFlags(tiles);
  }

  /** The board of a view that has been checked. */
  static of({ rows, cols, rules = 'classic', minesLeft, tiles }: MinesView): SeenBoard {
    return new SeenBoard({ rows, cols, rules, mineCount: minesLeft + countFlags(tiles) }, tiles);
  }

  /**
   * Reads a text such as `##F#/1121`: digits, `#` for a concealed tile, `F` and `?`. Rows end at `/`
   * or a line end. Throws a `TileGamesError` with the row and column of a fault.
   */
  static parse(
    text: string,
    options: Unchecked<Pick<MinesOptions, 'mineCount' | 'rules'>> = {},
  ): SeenBoard {
    checkNames(options, ['mineCount', 'rules']);
    const lines = readRows('position', text, /\S/gu, 'invalid-position');
    const { rows, cols } = checkGrid({ rows: lines.length, cols: lines[0]!.length }, MAX_PLAY_SIDE);
    const total = options.mineCount;
    const mineCount = total === undefined ? NaN : checkInteger('mines', total, 0, rows * cols);
    const setup = { rows, cols, mineCount, rules: checkRules(options.rules) };
    const tiles = lines.map((signs, line) =>
      signs.map((sign, col) =>
        /[0-8]/.test(sign)
          ? (Number(sign) as Count)
          : (SIGNS[sign] ??
            refuse(placeIn(line, col), sign, '0 to 8, #, F or ?', 'invalid-position')),
      ),
    );
    // The first line is the one on top, whichever way the rules number the rows.
    const labels = new Labels(setup);
    return new SeenBoard(
      setup,
      tiles.flatMap((_, row) => tiles[labels.rowAt(row)]!),
    );
  }

  tile(index: number): ExposedTile {
    return this.tiles[index]!;
  }

  chordTargets(index: number): number[] {
    return chordTargets(this, index);
  }

  position(): PartialPosition {
    const { rows, cols, mineCount } = this.setup;
    const tiles = this.tiles.map((tile) => (typeof tile === 'number' ? tile : -1));
    return { rows, cols, tiles, ...(!Number.isNaN(mineCount) && { mineCount }) };
  }

  /** The board after a flag or a question mark. Nothing if the move is not allowed, or needs the mines. */
  after({ action, row, col }: MinesMove): SeenBoard | undefined {
    const index = indexIn(this.setup, row, col);
    if (index === undefined || typeof this.tiles[index] === 'number') return undefined;
    if (action !== 'flag' && action !== 'question') return undefined;
    const tiles = [...this.tiles];
    tiles[index] = tiles[index] === action ? 'concealed' : action;
    return new SeenBoard(this.setup, tiles);
  }
}
