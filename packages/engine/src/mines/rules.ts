import { checkChoice } from '../check.ts';
import type { FirstClick, Rules } from './vocabulary.ts';

/**
 * What differs between the rule sets. Ask this, rather than comparing a rule set's name.
 * Which tiles touch is not among the differences: see `Grid`.
 */
export interface MinesRuleSet {
  /** Whether a win needs a flag on every mine, besides every safe tile revealed. */
  readonly flagsToWin: boolean;
  /** Whether a question mark, like a flag, keeps its tile from being revealed. */
  readonly questionsProtect: boolean;
  readonly chords: boolean;
  /** Whether the end of a game shows every number, and not only the mines. */
  readonly endRevealsAll: boolean;
  /** The first click of a setup that names none. */
  readonly firstClick: FirstClick;
  /** The number by which people know the first row and the first column. */
  readonly firstLabel: 0 | 1;
  /** Whether the first row is drawn at the bottom. */
  readonly rowsRunUp: boolean;
}

export const RULE_SETS: Readonly<Record<Rules, MinesRuleSet>> = {
  classic: {
    flagsToWin: false,
    questionsProtect: false,
    chords: true,
    endRevealsAll: false,
    firstClick: 'opening',
    firstLabel: 1,
    rowsRunUp: false,
  },
  assignment: {
    flagsToWin: true,
    questionsProtect: true,
    chords: false,
    endRevealsAll: true,
    firstClick: 'any',
    firstLabel: 0,
    rowsRunUp: true,
  },
};

export function checkRules(rules: unknown): Rules {
  return checkChoice('rules', rules ?? 'classic', Object.keys(RULE_SETS) as Rules[]);
}
