/** The C libraries whose `rand` the engine reproduces. */
export const GENERATORS = ['glibc', 'macos', 'windows'] as const;
export type GeneratorName = (typeof GENERATORS)[number];

/** A seeded `rand`: each call of `next` gives an integer from 0 to `range - 1`. */
export interface Rand {
  readonly range: number;
  readonly next: () => number;
}

/** `16807 * state mod (2^31 - 1)` by Schrage's method, truncating as C does. */
function lehmer(state: number): number {
  const next = 16807 * (state % 127773) - 2836 * Math.trunc(state / 127773);
  return next < 0 ? next + 2147483647 : next;
}

/** The additive feedback generator of random(3): each word is the sum of those 3 and 31 back. */
function glibc(seed: number): Rand {
  const words = new Int32Array(31);
  words[0] = seed || 1;
  for (let n = 1; n < 31; n++) words[n] = lehmer(words[n - 1]!);

  let front = 3;
  let rear = 0;
  const next = (): number => {
    const sum = (words[front]! += words[rear]!);
    if (++front === 31) front = 0;
    if (++rear === 31) rear = 0;
    return sum >>> 1;
  };
  for (let discarded = 0; discarded < 310; discarded++) next();
  return { range: 2 ** 31, next };
}

function macos(state: number): Rand {
  return { range: 2 ** 31, next: () => (state = lehmer(state || 123459876)) };
}

function windows(state: number): Rand {
  return {
    range: 2 ** 15,
    next: () => ((state = (Math.imul(state, 214013) + 2531011) | 0) >>> 16) & 32767,
  };
}

/** C's `srand(seed)`, on the given system. */
export function srand(seed: number, generator: GeneratorName = 'glibc'): Rand {
  return { glibc, macos, windows }[generator](seed);
}

/** An integer below `limit`, without the bias of `rand() % limit`. */
export function drawBelow({ range, next }: Rand, limit: number): number {
  for (;;) {
    const value = next();
    if (value < range - (range % limit)) return value % limit;
  }
}
