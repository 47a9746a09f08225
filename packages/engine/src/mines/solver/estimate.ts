import { isCertain, uncertain } from './chance.ts';
import type { Knowledge } from './knowledge.ts';
import { outsideCells, type Survey } from './survey.ts';

const ROUNDS = 8;

/**
 * Improves on the one risk that a survey gives to all the cells that it did not count. The odds
 * around each uncounted clue are scaled in turn, so that its chances come to add up to its number.
 */
export function estimate(knowledge: Knowledge, surveyed: Survey, chances: Float64Array): void {
  if (isCertain(surveyed.outsideRisk)) return;
  const fit = (cells: readonly number[], mines: number): void => {
    let expected = 0;
    for (const cell of cells) expected += chances[knowledge.indexOf(cell)]!;
    const scale = (mines / expected) * ((cells.length - expected) / (cells.length - mines));
    for (const cell of cells) {
      const index = knowledge.indexOf(cell);
      const mined = chances[index]! * scale;
      chances[index] = uncertain(mined / (mined + 1 - chances[index]!));
    }
  };

  const outside = outsideCells(knowledge, surveyed);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { cells, mines } of surveyed.uncounted) fit(cells, mines);
    fit(outside, surveyed.outsideRisk * outside.length);
  }
}
