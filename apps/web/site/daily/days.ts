// The days of the daily board, and how each went. A day is a date such as `2031-01-31`, where the player is.
import type { CheckedRecord, Statistics } from '@tilegames/engine';
import { load, store } from '../../src/game/storage/local-storage.ts';

/** It holds `{ version, days }`, with the outcome of each day that has one. */
export const OUTCOMES_KEY = 'tilegames-daily';
const VERSION = 1;
const DAY_MS = 86_400_000;

export type Outcome = 'won' | 'lost';
export type Outcomes = Readonly<Record<string, Outcome>>;

export function today(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function daysBefore(day: string, count: number): string {
  return new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);
}

export function seedOf(day: string): number {
  return Number(day.replaceAll('-', ''));
}

/** The day of a daily board's record. */
export function dayOf({ setup }: CheckedRecord): string {
  return String(setup.seed).replace(/(\d\d)(\d\d)$/, '-$1-$2');
}

/** What is damaged is left out. */
export function loadOutcomes(): Outcomes {
  const { days } = Object(load(OUTCOMES_KEY)) as { days?: unknown };
  const entries = Object.entries(Object(days) as object).filter(
    ([day, outcome]) => Date.parse(day) && (outcome === 'won' || outcome === 'lost'),
  );
  return Object.fromEntries(entries);
}

/** Only the first outcome of a day counts. */
export function saveOutcome(day: string, outcome: Outcome): void {
  const days = { [day]: outcome, ...loadOutcomes() };
  store(OUTCOMES_KEY, { version: VERSION, days });
}

/** A streak is of days won in a row. It stands until `day` is lost, or has passed unplayed. */
export function statisticsOn(day: string, outcomes: Outcomes): Statistics {
  const streakTo = (last: string): number => {
    let length = 0;
    while (outcomes[daysBefore(last, length)] === 'won') length++;
    return length;
  };
  const wins = Object.keys(outcomes).filter((each) => outcomes[each] === 'won');
  const streakEnds = wins.filter((each) => outcomes[daysBefore(each, -1)] !== 'won');
  return {
    played: Object.keys(outcomes).length,
    won: wins.length,
    streak: streakTo(day in outcomes ? day : daysBefore(day, 1)),
    bestStreak: Math.max(0, ...streakEnds.map(streakTo)),
  };
}
