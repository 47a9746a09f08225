import { refuse } from './check.ts';
import type { GameName } from './game.ts';
import { checkId, checkStored, checkWhole } from './record.ts';

export const SCORE_VERSION = 1;

/** One finished game, as it is stored. */
export interface Score {
  readonly version: number;
  readonly game: GameName;
  readonly level: string;
  readonly name: string;
  readonly won: boolean;
  /** Won without any assist. */
  readonly ranked: boolean;
  readonly ms: number;
  readonly score: number;
  /** When it ended, in ISO 8601 and UTC. */
  readonly date: string;
  /** What sets the game apart from others of its level: `no-guess`, or nothing. */
  readonly variant?: string | undefined;
  /** The `id` of its session, by which to tell that a game has a score already. */
  readonly id?: string | undefined;
}

/** Which games compete with each other for the best time. Any score names its own table. */
type Table = Pick<Score, 'game' | 'level' | 'variant'>;

export interface Statistics {
  readonly played: number;
  readonly won: number;
  /** Ranked wins in a row, up to the latest game. A loss ends it, and other wins do not count. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** A win is worth up to 100 points for each unit of effort, and half that at a second a unit. */
export function pointsFor(effort: number, ms: number): number {
  return effort && Math.round((100 * effort * effort) / (effort + ms / 1000));
}

/** Checks a score that was stored. Throws `invalid-record` or `newer-version`. */
export function checkScore(value: unknown): Score {
  const fields = checkStored('a score', value, SCORE_VERSION);
  const types = {
    level: 'string',
    name: 'string',
    won: 'boolean',
    ranked: 'boolean',
    date: 'string',
  };
  for (const [key, type] of Object.entries(types)) {
    if (typeof fields[key] !== type) refuse(key, fields[key], `a ${type}`, 'invalid-record');
  }
  if (fields.variant !== undefined && !(fields.variant && typeof fields.variant === 'string'))
    refuse('variant', fields.variant, 'a name', 'invalid-record');
  checkId(fields.id);
  const score = {
    ...fields,
    ms: checkWhole('ms', fields.ms),
    score: checkWhole('score', fields.score),
  } as Score;
  return Number.isNaN(Date.parse(score.date))
    ? refuse('date', score.date, 'a date', 'invalid-record')
    : score;
}

const byDate = (a: Score, b: Score): number => Date.parse(a.date) - Date.parse(b.date);

/** The ranked scores of one game and level, best first: by points, then time, then date. */
export function topScores(
  scores: readonly Score[],
  { game, level }: Pick<Score, 'game' | 'level'>,
  count = 10,
): Score[] {
  return scores
    .filter((score) => score.ranked && score.game === game && score.level === level)
    .sort((a, b) => b.score - a.score || a.ms - b.ms || byDate(a, b))
    .slice(0, count);
}

/** Every game of one table, ranked or not, as for its `statistics`. */
export function scoresOf(scores: readonly Score[], { game, level, variant }: Table): Score[] {
  return scores.filter(
    (score) => score.game === game && score.level === level && score.variant === variant,
  );
}

/** The ranked scores of one table, the fastest first. A game that ended twice counts by its first end. */
export function bestTimes(scores: readonly Score[], table: Table, count = 10): Score[] {
  const firstEnds = new Map<string | Score, Score>();
  for (const score of scoresOf(scores, table).sort(byDate)) {
    const game = score.id ?? score;
    if (!firstEnds.has(game)) firstEnds.set(game, score);
  }
  return [...firstEnds.values()]
    .filter(({ ranked }) => ranked)
    .sort((a, b) => a.ms - b.ms)
    .slice(0, count);
}

export function statistics(scores: readonly Score[]): Statistics {
  let won = 0;
  let streak = 0;
  let bestStreak = 0;
  for (const score of [...scores].sort(byDate)) {
    won += Number(score.won);
    streak = score.won ? streak + Number(score.ranked) : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { played: scores.length, won, streak, bestStreak };
}
