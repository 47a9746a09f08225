import { describe, expect, test } from 'vitest';
import { drawBelow, srand } from './rand.ts';

describe('srand', () => {
  test.each([
    ['glibc', 1, [1804289383, 846930886, 1681692777]],
    ['glibc', 0, [1804289383, 846930886, 1681692777]],
    ['glibc', 2, [1505335290, 1738766719]],
    ['glibc', 2147483648, [1336741213, 1210407648]],
    ['glibc', 4294967295, [254925627, 1205188300]],
    ['macos', 1, [16807, 282475249, 1622650073]],
    ['macos', 0, [520932930]],
    ['macos', 2147483647, [0, 520932930]],
    ['windows', 1, [41, 18467, 6334]],
  ])('%s with seed %d starts %j', (generator, seed, values) => {
    const { next } = srand(seed, generator);
    expect(values.map(() => next())).toEqual(values);
  });
});

test('drawBelow passes over the values that would favour small results', () => {
  const values = [9, 8, 7];
  expect(drawBelow({ range: 10, next: () => values.shift() }, 4)).toBe(3);
});
