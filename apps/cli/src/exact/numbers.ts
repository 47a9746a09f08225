/** A whole word of digits with an optional sign: `+3` and `03`, but not `3x` or `1.5`. */
export function isInteger(word: string): boolean {
  return /^[+-]?\d+$/.test(word);
}

/** C's `atoi` in 64-bit glibc: the leading digits, clamped to 64 bits, then cut to 32. */
export function atoi(text: string): number {
  const value = BigInt(/^[ \t-\r]*([+-]?\d+)/.exec(text)?.[1] ?? 0);
  const limit = 2n ** 63n;
  const clamped = value >= limit ? limit - 1n : value < -limit ? -limit : value;
  return Number(BigInt.asIntN(32, clamped));
}
