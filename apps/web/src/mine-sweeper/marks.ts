// What the advisor draws on the tiles.
import type { PartialPosition } from '@tilegames/engine/mines';
import { shownOdds, wholePercent, type Analysis, type Role } from '@tilegames/engine/mines/solver';
import type { AdviceWords } from './advice-words.ts';

/** The outlines of a hint, a loss or a move under review. */
export class Marks {
  #marked: (readonly [cell: HTMLElement, role: Role])[] = [];

  /** Marks these tiles, in place of any that were marked before. */
  show(cells: readonly HTMLElement[], roles: ReadonlyMap<number, Role> = new Map()): void {
    for (const [cell, role] of this.#marked) cell.part.remove(role);
    this.#marked = [...roles].map(([index, role]) => [cells[index]!, role]);
    for (const [cell, role] of this.#marked) cell.part.add(role);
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
