import type { Budget } from './budget.ts';
import { possible, riskOf, uncertain } from './chance.ts';
import { filled, mapped } from './lists.ts';
import type { Tally } from './tally.ts';

/** How the mines divide between the components and the cells outside them. */
export interface Balance {
  readonly exact: boolean;
  /** For each tally, the chance of each number of mines from its fewest up. */
  readonly shares: number[][];
  readonly outsideRisk: number;
  /** The logarithm of the number of layouts, which itself may be far too large for a double. */
  readonly logLayouts: number;
}

/** Gives nothing if the mines cannot be divided. */
export function balance(
  tallies: readonly Tally[],
  outside: number,
  mines: number,
  budget: Budget,
): Balance | undefined {
  // The mines that are left when every component has its fewest.
  let spare = mines;
  let range = 1;
  let steps = 0;
  for (const { fewest, logWays } of tallies) {
    if (logWays.length === 0) return undefined;
    spare -= fewest;
    steps += range * logWays.length;
    range += logWays.length - 1;
  }
  if (spare < 0 || spare >= outside + range) return undefined;
  return range === 1 || budget.afford(steps)
    ? balanceExactly(tallies, outside, spare)
    : balanceRoughly(tallies, outside, spare);
}

function balanceExactly(
  tallies: readonly Tally[],
  outside: number,
  spare: number,
): Balance | undefined {
  // `sums[n][k]` counts the layouts of the first n components that take k spare mines.
  const sums = [[0]];
  for (const { logWays } of tallies) sums.push(convolve(sums.at(-1)!, logWays));

  // The ways to put the rest outside are taken relative to the first, which keeps their precision.
  const least = Math.max(0, spare - outside);
  let logOutside = 0;
  const whole = mapped(sums.at(-1)!, (logWays, taken) => {
    if (taken < least || taken > spare) return -Infinity;
    if (taken > least) logOutside += Math.log((spare - taken + 1) / (outside - spare + taken));
    return logWays + logOutside;
  });
  const logTotal = logSum(whole);
  if (logTotal === -Infinity) return undefined;

  let chances = mapped(whole, (logWays) => chanceOf(logWays - logTotal));
  let mined = 0;
  let safe = 0;
  chances.forEach((chance, taken) => {
    mined += chance * (spare - taken);
    safe += chance * (outside - spare + taken);
  });

  const shares = mapped(tallies, ({ logWays }) => filled(logWays.length, 0));
  for (let n = tallies.length - 1; n >= 0; n--) {
    const { logWays } = tallies[n]!;
    const before = sums[n]!;
    const earlier = filled(before.length, 0);
    for (let taken = 0; taken < before.length; taken++) {
      for (let own = 0; own < logWays.length; own++) {
        const logPart = before[taken]! + logWays[own]!;
        if (logPart === -Infinity || chances[taken + own] === 0) continue;
        const part = Math.exp(logPart - sums[n + 1]![taken + own]!);
        const chance = possible(chances[taken + own]! * part);
        earlier[taken]! += chance;
        shares[n]![own]! += chance;
      }
    }
    chances = earlier;
  }
  const logLayouts = logTotal + logChoose(outside, spare - least);
  return { exact: true, shares, outsideRisk: riskOf(mined, safe), logLayouts };
}

/**
 * Takes the components as independent, with the same odds on each further mine, and finds the odds
 * at which the expected total is right. The more components there are, the nearer this comes.
 */
function balanceRoughly(tallies: readonly Tally[], outside: number, spare: number): Balance {
  let shares: number[][] = [];
  let outsideRisk = 0;
  for (let logOdds = 0, step = 8; step > 1e-4; step /= 2) {
    outsideRisk = uncertain(1 / (1 + Math.exp(-logOdds)));
    let expected = outside * outsideRisk;
    shares = mapped(tallies, ({ logWays }) => {
      const tilted = logWays.map((ways, own) => ways + own * logOdds);
      const logTotal = logSum(tilted);
      const chances = tilted.map((ways) => chanceOf(ways - logTotal));
      chances.forEach((chance, own) => (expected += chance * own));
      return chances;
    });
    logOdds += expected < spare ? step : -step;
  }
  return { exact: false, shares, outsideRisk, logLayouts: NaN };
}

function chanceOf(logChance: number): number {
  return logChance === -Infinity ? 0 : possible(Math.exp(logChance));
}

function logAdd(a: number, b: number): number {
  const greater = Math.max(a, b);
  const lesser = Math.min(a, b);
  return lesser === -Infinity ? greater : greater + Math.log1p(Math.exp(lesser - greater));
}

function logSum(logs: readonly number[]): number {
  return logs.reduce(logAdd, -Infinity);
}

function convolve(a: readonly number[], b: readonly number[]): number[] {
  const sums = filled(a.length + b.length - 1, 0);
  for (let total = 0; total < sums.length; total++) {
    let sum = -Infinity;
    for (let n = Math.max(0, total - b.length + 1); n <= total && n < a.length; n++)
      sum = logAdd(sum, a[n]! + b[total - n]!);
    sums[total] = sum;
  }
  return sums;
}

function logChoose(n: number, k: number): number {
  return logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

function logFactorial(n: number): number {
  if (n > 20) {
    // Stirling's series.
    const correction = 1 / (12 * n) - 1 / (360 * n * n * n);
    return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + correction;
  }
  let product = 1;
  for (let factor = 2; factor <= n; factor++) product *= factor;
  return Math.log(product);
}
