// Of a grid's readings, the one that is consistent, or else a refusal with what tells them apart.
import { distinct, refuse, type Choice, type ReadOptions } from '../refusal.ts';
import type { Labelling } from '../text/labels.ts';
import { cite, type Line } from '../text/lines.ts';
import { sidesOf } from './board.ts';
import type { Interpretation } from './sheet.ts';
import type { Meaning, Signs } from './signs.ts';

export interface Reading extends Interpretation {
  readonly labelling: Labelling;
  /** Whether its empty cells were written as spaces. */
  readonly spaced: boolean;
  readonly hasMargin: boolean;
  /** The line of signs that it takes for a title or a size. */
  readonly left?: Line | undefined;
}

export const ALL_TILES: Choice = { label: 'all of it as tiles', options: { labels: 'none' } };
/** A tile in a corner has three neighbours. */
const MOST_IN_CORNER = 3;
const IN_WORDS = {
  none: 'no labels',
  rows: 'labelled rows',
  columns: 'labelled columns',
  both: 'labelled rows and columns',
};

/** @param all From the most labels to the fewest. */
export function onlyOne(all: readonly Reading[], signs: Signs, options: ReadOptions): Reading {
  const whole = all.filter(({ left }) => !left);
  const [title, another] = new Set(all.flatMap(({ left }) => left ?? []));
  if (title && (whole[0] ? !options.labels : another))
    refuse(`${cite(title)} could be tiles or a title: if it is no row, remove it`, [ALL_TILES]);

  const readings = distinct(whole[0] ? whole : all, ({ board }) =>
    JSON.stringify('layout' in board ? board.layout : [board.position, board.flags]),
  );
  const labelled = (edges: string): Reading[] =>
    readings.filter(({ labelling }) => labelling.edges === edges);
  let kept = readings.filter(({ isPossible }) => isPossible);
  // An impossible position is still an answer, since the solver can say which numbers are at odds.
  if (kept.length === 0) kept = labelled(readings[0]!.labelling.edges);
  // Labels that could all be numbers may be the edge of a board with a slip in it.
  if (
    kept.every(
      ({ labelling: { labels } }) =>
        labels.some(Boolean) && labels.every((label) => Number(label) <= MOST_IN_CORNER),
    )
  )
    kept.push(...labelled('none'));
  if (kept.length === 1) return kept[0]!;

  const sizeOf = ({ board }: Reading): string => `${sidesOf(board).rows} by ${sidesOf(board).cols}`;
  const byLabels = distinct(kept, ({ labelling }) => labelling.edges).map((reading) => {
    const labels = reading.labelling.edges;
    return { label: `it as ${sizeOf(reading)}, with ${IN_WORDS[labels]}`, options: { labels } };
  });
  if (byLabels.length > 1) refuse('what stands along its edge could be labels or tiles', byLabels);

  const meaningOf = ({ key }: Reading, sign: string): Meaning => key.get(sign) ?? 'nothing';
  const open = [...new Set(kept.flatMap(({ key }) => [...key.keys()]))].filter(
    (sign) =>
      kept.every(({ key }) => !sign || key.has(sign)) &&
      distinct(kept, (reading) => meaningOf(reading, sign)).length > 1,
  );
  if (open.length === 0)
    refuse(
      `it could be ${kept.map(sizeOf).join(' or ')}: remove any indent, and any labels that look like tiles`,
    );
  const bySigns = kept.map((reading) =>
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
