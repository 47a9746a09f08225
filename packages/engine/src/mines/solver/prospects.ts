// What makes the position after a guess promising. `WEIGHTS` says how much each feature counts.
import { isCertain } from './chance.ts';
import type { Component, Group } from './frontier.ts';
import type { Knowledge } from './knowledge.ts';
import { forEachRisk, type Survey } from './survey.ts';
import type { Features } from './weights.ts';

/** Guesses have no promise from this risk on. */
const UNPROMISING = 0.2;

/** A rough chance that a safe cell proves no other safe, by how many cells its number is news of. */
const DEAD_END = Array.from({ length: 9 }, (_, n) => (n === 0 ? 1 : 0.65 * Math.sqrt(n / (n + 2))));

/** Judges the positions that can follow one position. */
export class Prospects {
  readonly #knowledge: Knowledge;
  /** In the position being judged, the risk of each cell of the frontier, or else `NaN`. */
  readonly #risks: Float64Array;
  readonly #variance: number;

  constructor(knowledge: Knowledge, now: Survey) {
    this.#knowledge = knowledge;
    this.#risks = new Float64Array(knowledge.states.length).fill(NaN);
    this.#variance = variance(now, knowledge.unknownCount);
  }

  /** The features of the position after revealing a cell. */
  after(revealed: number, next: Survey): Features {
    const risks = this.#risks;
    const unknownCount = this.#knowledge.unknownCount - 1;
    let outside = unknownCount;
    forEachRisk(next, (cell, risk) => {
      risks[cell] = risk;
      outside--;
    });
    risks[revealed] = 0;

    let stuck = outside > 0 && next.outsideRisk === 0 ? 0 : 1;
    let safest = outside > 0 ? Math.min(next.outsideRisk, 0.5) : 0.5;
    let runnerUp = safest;
    let promise = 0;
    next.tallies.forEach(({ component }, place) => {
      component.groups.forEach((group, n) => {
        const risk = next.risks[place]![n]!;
        if (risk >= runnerUp && risk >= UNPROMISING) return;
        for (const cell of group.cells) {
          const news = this.#newsOf(cell, group, component);
          if (risk === 0) stuck *= DEAD_END[news.length]!;
          if (risk === 0 || news.length === 0) continue;
          runnerUp = Math.min(runnerUp, Math.max(risk, safest));
          safest = Math.min(safest, risk);
          let allSafe = 1;
          for (const other of news) allSafe *= 1 - (risks[other]! || next.outsideRisk);
          promise += allSafe * Math.max(0, 1 - risk / UNPROMISING);
        }
      });
    });

    forEachRisk(next, (cell) => (risks[cell] = NaN));
    risks[revealed] = NaN;
    return {
      stuck,
      safest: stuck * safest,
      runnerUp: stuck * runnerUp,
      promise: stuck * Math.log1p(promise),
      clarity: this.#variance - variance(next, unknownCount),
    };
  }

  /** The neighbours that a cell's number is news of: those in doubt, unless a clue gives their sum. */
  #newsOf(cell: number, group: Group, { clues }: Component): number[] {
    const inDoubt = (other: number): boolean => other !== cell && !isCertain(this.#risks[other]!);
    let news = this.#knowledge.unknownAround(cell).filter(inDoubt);
    for (const clue of group.clues) {
      const { cells } = clues[clue]!;
      if (cells.every((other) => !inDoubt(other) || news.includes(other)))
        news = news.filter((other) => !cells.includes(other));
    }
    return news;
  }
}

/** The sum, over the unknown cells, of the variance of being a mine. */
function variance({ tallies, risks, outsideRisk }: Survey, unknownCount: number): number {
  const ofOutside = outsideRisk * (1 - outsideRisk);
  let sum = unknownCount * ofOutside;
  tallies.forEach(({ component }, place) => {
    risks[place]!.forEach((risk, n) => {
      sum += component.groups[n]!.cells.length * (risk * (1 - risk) - ofOutside);
    });
  });
  return sum;
}
