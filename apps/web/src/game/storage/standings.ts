// What the stored scores add up to, and what storage can forget. This comes with the advisor.
import {
  bestTimes,
  checkScore,
  scoresOf,
  statistics,
  topScores,
  type Score,
  type Statistics,
} from '@tilegames/engine';
import { removeGame } from './paging.ts';
import type { Save } from './saves.ts';
import { load, loadAll, store } from './local-storage.ts';

/** How a player has done at one level. No-guess games are counted apart. */
export interface Standings extends Statistics {
  /** The ten fastest ranked wins. */
  readonly bestTimes: readonly Score[];
}

/** Stands for every game up to the loss at `until`, so that their scores need not all be kept. */
interface Tally extends Omit<Statistics, 'streak'> {
  readonly version: 1;
  readonly until: string;
}

const NO_TALLY: Tally = { version: 1, until: '', played: 0, won: 0, bestStreak: 0 };

/** So many of the latest games keep their scores. At twice as many, the others are tallied. */
const RECENT = 50;

const ENDS_KEPT = 5;

/** The games of one level and variant in storage. */
export class ScoreTable {
  readonly #table: Score;
  readonly #keys: Map<Score, string>;
  readonly #tallyKey: string;
  readonly #tally: Tally;
  /** Whether the place of the tally holds something that is not ours to write over. */
  readonly #isForeign: boolean;

  /** `table` is any score of it. Without a `prefix`, nothing is stored, and the table is empty. */
  constructor(prefix: string | undefined, table: Score) {
    this.#table = table;
    this.#keys = prefix ? loadAll(`${prefix}score:`, checkScore) : new Map<Score, string>();
    this.#tallyKey = `${prefix}tally:${table.level}:${table.variant ?? ''}`;
    const stored = prefix ? (load(this.#tallyKey) as Tally | undefined) : undefined;
    this.#tally = isTally(stored) ? stored : NO_TALLY;
    this.#isForeign = Number(stored?.version) > 1;
  }

  standings(): Standings {
    return {
      ...this.#addUp(this.#untallied()),
      bestTimes: bestTimes([...this.#keys.keys()], this.#table),
    };
  }

  /** Keeps storage small. The best times and the top scores stay, and no figure changes. */
  tidy(): void {
    const recent = this.#untallied();
    if (recent.length < 2 * RECENT || this.#isForeign) return;
    // No streak runs across a loss, so what comes after one can be added up by itself.
    const until = recent
      .slice(0, -RECENT)
      .filter(({ won }) => !won)
      .at(-1)?.date;
    if (!until) return;
    const { played, won, bestStreak } = this.#addUp(recent.filter(({ date }) => date <= until));
    if (!store(this.#tallyKey, { version: 1, until, played, won, bestStreak })) return;

    const all = [...this.#keys.keys()];
    const best = [...bestTimes(all, this.#table), ...topScores(all, this.#table)];
    for (const score of scoresOf(all, this.#table))
      if (score.date <= until && !best.includes(score)) store(this.#keys.get(score)!);
  }

  #untallied(): Score[] {
    return scoresOf([...this.#keys.keys()], this.#table)
      .filter(({ date }) => date > this.#tally.until)
      .sort((a, b) => a.date.localeCompare(b.date));
  }

  #addUp(scores: readonly Score[]): Statistics {
    // The first release kept no losses and no ids, so its wins are not known to be in a row.
    const { played, won, streak, bestStreak } = statistics(
      scores.map((score) => (score.id ? score : { ...score, ranked: false })),
    );
    return {
      played: this.#tally.played + played,
      won: this.#tally.won + won,
      streak,
      bestStreak: Math.max(this.#tally.bestStreak, bestStreak),
    };
  }
}

/** Keeps only the last few finished games, for a tab that has yet to hear of their end. */
export function forgetOldEnds(prefix: string | undefined): void {
  if (!prefix) return;
  const saves = loadAll(`${prefix}game:`, (save): Save => ({ ...(save as Save) }));
  // The one attempt at a daily or a shared board has no id in its key, and stays.
  const ends = [...saves].filter(([{ over, id }, key]) => over && key.endsWith(`:${id}`));
  ends.sort(([a], [b]) => (b.at ?? 0) - (a.at ?? 0));
  for (const [, key] of ends.slice(ENDS_KEPT)) removeGame(key);
}

function isTally(value: Tally | undefined): value is Tally {
  return (
    value?.version === 1 &&
    typeof value.until === 'string' &&
    [value.played, value.won, value.bestStreak].every(Number.isInteger)
  );
}
