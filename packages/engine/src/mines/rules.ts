import type { FirstClick, Rules } from './vocabulary.ts';

interface RuleSet {
  /** Whether a win needs a flag on every mine, besides every safe tile revealed. */
  readonly flagsToWin: boolean;
  /** Whether a question mark, like a flag, keeps its tile from being revealed. */
  readonly questionsProtect: boolean;
  readonly chords: boolean;
  /** The first click of a setup that names none. */
  readonly firstClick: FirstClick;
}

export const RULE_SETS: Readonly<Record<Rules, RuleSet>> = {
  classic: { flagsToWin: false, questionsProtect: false, chords: true, firstClick: 'opening' },
  assignment: { flagsToWin: true, questionsProtect: true, chords: false, firstClick: 'any' },
};
