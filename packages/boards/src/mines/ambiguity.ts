// Of a grid's readings, the one that is consistent, or else a refusal with what tells them apart.
import { distinct, refuse, type Choice, type ReadOptions } from '../refusal.ts';
import type { Labelling } from '../text/labels.ts';
import { sidesOf } from './board.ts';
import type { Interpretation } from './meanings.ts';
import type { Meaning, Signs } from './signs.ts';

export interface Reading extends Interpretation {
  readonly labelling: Labelling;
}

export const ALL_TILES: Choice = { label: 'all of it as tiles', options: { labels: 'none' } };
const IN_WORDS = {
  none: 'no labels',
  rows: 'labelled rows',
  columns: 'labelled columns',
  both: 'labelled rows and columns',
};

export function labelsOf({ rowLabels, colLabels }: Labelling): keyof typeof IN_WORDS {
  return rowLabels ? (colLabels ? 'both' : 'rows') : colLabels ? 'columns' : 'none';
}

/** @param all From the most labels to the fewest. */
export function onlyOne(all: readonly Reading[], signs: Signs, options: ReadOptions): Reading {
  const readings = distinct(all, ({ board }) =>
    JSON.stringify('layout' in board ? board.layout : [board.position, board.flags]),
  );
  const labelled = (labels: string): Reading[] =>
    readings.filter(({ labelling }) => labelsOf(labelling) === labels);
  let left = readings.filter(({ isPossible }) => isPossible);
  // An impossible position is still an answer, since the solver can say which numbers are at odds.
  if (left.length === 0) left = labelled(labelsOf(readings[0]!.labelling));
  // A corner shows at most 3. Labels that go no higher may be the edge of a board with a slip in it.
  const isClue = (label: string): boolean =>
    /^[^-*•]/.test(label) && !!signs.kindOf(label) && !(Number(label) > 3);
  if (left.every(({ labelling: { labels } }) => labels.length > 0 && labels.every(isClue)))
    left.push(...labelled('none'));
  if (left.length === 1) return left[0]!;

  const sizeOf = ({ board }: Reading): string => `${sidesOf(board).rows} by ${sidesOf(board).cols}`;
  const byLabels = distinct(left, ({ labelling }) => labelsOf(labelling)).map((reading) => {
    const labels = labelsOf(reading.labelling);
    return { label: `it as ${sizeOf(reading)}, with ${IN_WORDS[labels]}`, options: { labels } };
  });
  if (byLabels.length > 1) refuse('what stands along its edge could be labels or tiles', byLabels);

  const meaningOf = ({ key }: Reading, sign: string): Meaning => key.get(sign) ?? 'nothing';
  const open = [...new Set(left.flatMap(({ key }) => [...key.keys()]))].filter(
    (sign) =>
      left.every(({ key }) => !sign || key.has(sign)) &&
      distinct(left, (reading) => meaningOf(reading, sign)).length > 1,
  );
  if (open.length === 0)
    refuse(
      `it could be ${left.map(sizeOf).join(' or ')}: remove any indent, and any size or labels that look like tiles`,
      options.labels ? [] : [ALL_TILES],
    );
  const bySigns = left.map((reading) =>
    signs.choiceOf(open.map((sign) => [sign, meaningOf(reading, sign)])),
  );
  const cause = open.join()
    ? 'its signs can be read in more than one way'
    : 'its spaces or empty cells may be tiles, or only a margin';
  return refuse(
    cause,
    distinct(bySigns, ({ label }) => label),
  );
}
