import { checkChoice, checkInteger, checkNames, checkSeed, type Unchecked } from '../check.ts';

export const MIN_SIZE = 3;
export const MAX_SIZE = 9;

/** What differs between the rule sets. Ask this, rather than comparing a rule set's name. */
export interface FifteenRuleSet {
  /** Whether one move can slide a whole line of tiles, and not only the tile beside the blank. */
  readonly slidesLines: boolean;
}

export const RULE_SETS: Readonly<Record<FifteenSetup['rules'], FifteenRuleSet>> = {
  classic: { slidesLines: true },
  assignment: { slidesLines: false },
};

export interface FifteenOptions {
  /** The tiles along one side, from 3 to 9. */
  readonly size: number;
  /** Shuffles the tiles, from 0 to 2^32 - 1. Without a seed, the start is the assignment's. */
  readonly seed?: number | undefined;
  /** Under `classic`, the default, a whole line slides at once; under `assignment`, one tile. */
  readonly rules?: 'classic' | 'assignment';
  /** Says that someone chose the layout, which keeps the game out of the rankings. */
  readonly given?: boolean;
}

/** Options that have been checked, with the defaults filled in. */
export interface FifteenSetup extends FifteenOptions {
  readonly rules: 'classic' | 'assignment';
}

/** Checks options from any source. Throws `invalid-setup`. */
export function checkSetup(options: Unchecked<FifteenOptions>): FifteenSetup {
  checkNames(options, ['size', 'seed', 'rules', 'given']);
  return Object.freeze({
    size: checkInteger('size', options.size, MIN_SIZE, MAX_SIZE),
    seed: checkSeed(options.seed),
    rules: checkChoice('rules', options.rules ?? 'classic', ['classic', 'assignment']),
    ...(options.given === true && { given: true }),
  });
}
