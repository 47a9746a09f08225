// Throughout the solver a chance is 0 or 1 only where that is proven, never through rounding.

const LEAST = 1e-300;
const MOST = 1 - Number.EPSILON;

/** A weight that is known to be above 0, kept from underflow. */
export function possible(weight: number): number {
  return weight > LEAST ? weight : LEAST;
}

/** An estimate, kept from looking like a proof. */
export function uncertain(chance: number): number {
  return Math.min(possible(chance), MOST);
}

/** The chance of a mine, from the weights for and against one. */
export function riskOf(mined: number, safe: number): number {
  if (mined === 0) return 0;
  return safe === 0 ? 1 : uncertain(mined / (mined + safe));
}

export function isCertain(chance: number): boolean {
  return chance === 0 || chance === 1;
}

/** A chance as a whole percentage to show. Only a certainty gives 0 or 100. */
export function wholePercent(chance: number): number {
  const percent = Math.round(100 * chance);
  return isCertain(chance) ? percent : Math.min(99, Math.max(1, percent));
}
