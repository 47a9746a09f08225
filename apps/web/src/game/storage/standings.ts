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
import { load, loadAll, store } from './local-storage.ts';

/** How a player has done at one level. No-guess games are counted apart. */
export interface Standings extends Statistics {
  /** The ten fastest ranked wins. */
  readonly bestTimes: readonly Score[];
}

export interface StoredScore extends Score {
  /** It was someone else's board, which neither adds to a streak nor ends one. */
  readonly shared?: true | undefined;
}

/**
 * Stands for every game up to the loss at `until`, so that their scores need not all be kept. Its key
 * is `tally:LEVEL:VARIANT` after the prefix.
 */
interface Tally extends Omit<Statistics, 'streak'> {
  readonly version: 1;
  readonly until: string;
}

const NO_TALLY: Tally = { version: 1, until: '', played: 0, won: 0, bestStreak: 0 };

/** So many of the latest games keep their scores. At twice as many, the others are tallied. */
const RECENT = 50;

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
      .filter(({ won, shared }) => !won && !shared)
      .at(-1)?.date;
    if (!until) return;
    const { played, won, bestStreak } = this.#addUp(recent.filter(({ date }) => date <= until));
    if (!store(this.#tallyKey, { version: 1, until, played, won, bestStreak })) return;

    const all = [...this.#keys.keys()];
    const best = [...bestTimes(all, this.#table), ...topScores(all, this.#table)];
    for (const score of scoresOf(all, this.#table))
      if (score.date <= until && !best.includes(score)) store(this.#keys.get(score)!);
  }

  #untallied(): StoredScore[] {
    return scoresOf([...this.#keys.keys()], this.#table)
      .filter(({ date }) => date > this.#tally.until)
      .sort((a, b) => a.date.localeCompare(b.date));
  }

  #addUp(scores: readonly StoredScore[]): Statistics {
    const { played, won } = statistics(scores);
    // The first release kept no losses and no ids, so its wins are not known to be in a row.
    const { streak, bestStreak } = statistics(
      scores
        .filter(({ shared }) => !shared)
        .map((score) => (score.id ? score : { ...score, ranked: false })),
    );
    return {
      played: this.#tally.played + played,
      won: this.#tally.won + won,
      streak,
      bestStreak: Math.max(this.#tally.bestStreak, bestStreak),
    };
  }
}

/** The ids of the games that hold a best time, at any level. */
export function idsOfBestTimes(prefix: string): (string | undefined)[] {
  const all = [...loadAll(`${prefix}score:`, checkScore).keys()];
  const tables = new Map(all.map((score) => [`${score.level} ${score.variant}`, score]));
  return [...tables.values()].flatMap((table) => bestTimes(all, table)).map(({ id }) => id);
}

function isTally(value: Tally | undefined): value is Tally {
  return (
    value?.version === 1 &&
    typeof value.until === 'string' &&
    [value.played, value.won, value.bestStreak].every(Number.isInteger)
  );
}
