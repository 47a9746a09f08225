import fc from 'fast-check';
import { expect, test } from 'vitest';
import { disturbed, movable, slide, solved } from '../../../test/fifteen-boards.ts';
import { Disorder } from './disorder.ts';
import { Geometry } from './geometry.ts';

test.each([4, 5, 9])('on size %d, the changes of slides add up to 0 at the goal alone', (size) => {
  const disorder = new Disorder(new Geometry(size));
  const of = (tiles) => disorder.of(Uint8Array.from(tiles));
  expect(of(solved(size))).toBe(0);
  fc.assert(
    fc.property(disturbed(fc.constant(size), 61), (tiles) => {
      expect(of(tiles)).toBeGreaterThan(0);
      for (const tile of movable(tiles)) {
        const [from, to] = [tiles.indexOf(tile), tiles.indexOf(0)];
        expect(disorder.change(Uint8Array.from(tiles), 0, from, to)).toBe(
          of(slide(tiles, tile)) - of(tiles),
        );
      }
    }),
    { seed: 20261225, numRuns: 40 },
  );
});
