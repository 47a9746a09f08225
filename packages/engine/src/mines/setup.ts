import {
  checkChoice,
  checkInteger,
  checkNames,
  checkSeed,
  isWithin,
  type Unchecked,
} from '../check.ts';
import { TileGamesError } from '../error.ts';
import { GENERATORS, type GeneratorName } from '../rand.ts';
import { checkGrid } from './grid.ts';
import { checkRules, RULE_SETS } from './rules.ts';
import { FIRST_CLICKS, type FirstClick, type Rules } from './vocabulary.ts';

export const LEVELS = {
  beginner: { rows: 9, cols: 9, mineCount: 10 },
  intermediate: { rows: 16, cols: 16, mineCount: 40 },
  hard: { rows: 16, cols: 30, mineCount: 99 },
} as const;

export type Level = keyof typeof LEVELS;

/** The most rows, and the most columns, of a board that a person plays in any front end. */
export const MAX_PLAY_SIDE = 100;

export interface MinesOptions {
  /** A board has at most 4,000,000 tiles. */
  readonly rows: number;
  readonly cols: number;
  readonly mineCount: number;
  /** From 0 to 2^32 - 1. A game without a seed has to be given its layout. */
  readonly seed?: number | undefined;
  /** The default is `classic`. */
  readonly rules?: Rules;
  /** The default is `opening`, or `any` under the assignment's rules. */
  readonly firstClick?: FirstClick;
  /** Whose `rand` turns the seed into a layout. The default is `glibc`. */
  readonly generator?: GeneratorName;
  /**
   * Starts the game with its first click made, so that a seed is one board for everyone. It is the
   * index of that tile, or `true` for the middle one. The first click `any` then becomes `safe`.
   */
  readonly opened?: boolean | number | undefined;
}

const OPTIONS: readonly (keyof MinesOptions)[] = [
  'rows',
  'cols',
  'mineCount',
  'seed',
  'rules',
  'firstClick',
  'generator',
  'opened',
];

/** Options that have been checked, with the defaults filled in. */
export interface MinesSetup extends MinesOptions {
  readonly rules: Rules;
  readonly firstClick: FirstClick;
  readonly generator: GeneratorName;
  readonly opened?: number;
}

/** The board of a level. `expert` is another name for `hard`. Throws `invalid-setup` for any other. */
export function checkLevel(name: unknown): (typeof LEVELS)[Level] {
  return LEVELS[
    checkChoice('level', name === 'expert' ? 'hard' : name, Object.keys(LEVELS) as Level[])
  ];
}

/** The name of a board's score table, such as `hard`, `4x5/2` or `beginner assignment`. */
export function levelOf({
  rows,
  cols,
  mineCount,
  rules,
}: Pick<MinesSetup, 'rows' | 'cols' | 'mineCount' | 'rules'>): string {
  const level = Object.entries(LEVELS).find(
    ([, board]) => board.rows === rows && board.cols === cols && board.mineCount === mineCount,
  );
  const name = level?.[0] ?? `${rows}x${cols}/${mineCount}`;
  return rules === 'classic' ? name : `${name} ${rules}`;
}

/**
 * Checks options from any source. Throws `invalid-setup` or `board-too-full`.
 * @param maxSide The most rows or columns, for a front end that cannot show every board.
 */
export function checkSetup(options: Unchecked<MinesOptions>, maxSide?: number): MinesSetup {
  checkNames(options, OPTIONS);
  const { rows, cols } = checkGrid(options, maxSide);
  const rules = checkRules(options.rules);
  const opened =
    options.opened === true ? (rows >> 1) * cols + (cols >> 1) : (options.opened ?? false);
  const asked = checkChoice(
    'first click',
    options.firstClick ?? RULE_SETS[rules].firstClick,
    FIRST_CLICKS,
  );
  const firstClick = opened !== false && asked === 'any' ? 'safe' : asked;
  return Object.freeze({
    rows,
    cols,
    mineCount: checkMineCount(options.mineCount, { rows, cols, rules, firstClick }),
    seed: checkSeed(options.seed),
    rules,
    firstClick,
    generator: checkChoice('generator', options.generator ?? 'glibc', GENERATORS),
    ...(opened !== false && { opened: checkInteger('opened', opened, 0, rows * cols - 1) }),
  });
}

/** The first click may land anywhere, so its promise has to hold in the middle of the board too. */
function checkMineCount(
  mineCount: unknown,
  { rows, cols, rules, firstClick }: Pick<MinesSetup, 'rows' | 'cols' | 'rules' | 'firstClick'>,
): number {
  const [free, purpose] = {
    any: [RULE_SETS[rules].flagsToWin ? 0 : 1, 'a tile to reveal'] as const,
    safe: [1, 'a safe first click'] as const,
    opening: [Math.min(rows, 3) * Math.min(cols, 3), 'an opening at the first click'] as const,
  }[firstClick === 'no-guess' ? 'opening' : firstClick];
  const most = rows * cols - free;
  if (isWithin(mineCount, most + 1, rows * cols)) {
    throw new TileGamesError(
      'board-too-full',
      `to leave room for ${purpose}, ${rows} by ${cols} takes at most ${most} mines, not ${mineCount}`,
    );
  }
  return checkInteger(mineCount === undefined ? 'mineCount' : 'mines', mineCount, 0, most);
}
