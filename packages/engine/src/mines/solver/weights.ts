/**
 * What each feature of a guess adds to the chance of winning, as a share of that chance. They are
 * fitted by `npm run bench -- mines-weights`, and docs/mines-solver.md has the method.
 */
export const WEIGHTS = {
  /** The chance of being stuck: of having to guess again before anything else is proven safe. */
  stuck: -0.081,
  /** That chance, times the risk of the safest cell that would tell something. */
  safest: -0.43,
  /** That chance, times the risk of the second safest. */
  runnerUp: -0.44,
  /** That chance, times a count of the guesses that are both safe and likely to decide something. */
  promise: 0.06,
  /** How much the sum of the cells' variances falls. */
  clarity: 0.019,
  /** The chance of losing to the 50/50s that the guess does away with. */
  fiftyFifty: 0.6,
  /** Its neighbours outside the frontier. */
  newGround: 0.0022,
  /** The unknown cells within two steps: the fewer, the sooner its clues combine. */
  crowd: -0.0012,
};

export type Weights = Readonly<typeof WEIGHTS>;
/** How much there is of some of the features. */
export type Features = Partial<Weights>;

export function worthOf(features: Features, weights: Weights): number {
  let worth = 0;
  for (const name of Object.keys(features) as (keyof Weights)[])
    worth += features[name]! * weights[name];
  return worth;
}
