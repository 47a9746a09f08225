// What the advisor draws on the tiles.
import type { PartialPosition } from '@tilegames/engine/mines';
import { rolesOf, shownOdds, wholePercent, type Analysis } from '@tilegames/engine/mines/solver';
import type { AdviceWords, Mark } from './advice-words.ts';
import type { ShownHint } from './shown-hints.ts';

/** The tiles to mark for a hint. The first is the one to put the cursor on. */
export function marksOf(hint: ShownHint): Map<number, Mark> {
  return new Map<number, Mark>([
    ...rolesOf(hint),
    ...hint.found.map((index) => [index, 'mined'] as const),
    ...hint.shared.map((index) => [index, 'shared'] as const),
  ]);
}

/** The outlines, shades and letters of a hint, a loss or a move under review. */
export class Marks {
  #marked: (readonly [cell: HTMLElement, mark: Mark])[] = [];

  /** Marks these tiles, in place of any that were marked before. Those that are `lettered` get A and B. */
  show(
    cells: readonly HTMLElement[],
    marks: ReadonlyMap<number, Mark> = new Map(),
    lettered: readonly number[] = [],
  ): void {
    for (const [cell, mark] of this.#marked) {
      cell.part.remove(mark);
      delete cell.dataset.letter;
    }
    this.#marked = [...marks].map(([index, mark]) => [cells[index]!, mark]);
    for (const [cell, mark] of this.#marked) cell.part.add(mark);
    for (const [n, index] of lettered.entries()) cells[index]!.dataset.letter = 'AB'[n];
  }
}

export function clearOdds(cells: readonly HTMLElement[]): void {
  for (const cell of cells) {
    if (cell.ariaDescription === null) continue;
    cell.ariaDescription = null;
    delete cell.dataset.odds;
  }
}

/**
 * Puts a figure on the tiles that the numbers tell apart, and gives the one chance of all the others,
 * if there are any. A screen reader hears each tile's own.
 */
export function paintOdds(
  cells: readonly HTMLElement[],
  position: PartialPosition,
  analysis: Analysis,
  words: AdviceWords,
): string | undefined {
  const { labels, rest } = shownOdds(position, analysis);
  const { exact, probabilities } = analysis;
  cells.forEach((cell, index) => {
    const description =
      position.tiles[index] === -1 && !Number.isNaN(probabilities[index])
        ? words.text('chance', { chance: words.chance(probabilities[index]!, exact) })
        : null;
    const risk = labels.get(index);
    const label = risk === undefined ? risk : `${exact ? '' : '~'}${wholePercent(risk)}`;
    if (cell.ariaDescription !== description) cell.ariaDescription = description;
    if (cell.dataset.odds === label) return;
    if (label === undefined) {
      delete cell.dataset.odds;
    } else {
      cell.dataset.odds = label;
      cell.style.setProperty('--_risk', `${wholePercent(risk!)}%`);
    }
  });
  return rest && words.chance(rest.risk, exact);
}
