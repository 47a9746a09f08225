// What `storage-key` keeps in localStorage. Storage that is blocked, full or damaged acts as empty.
import { checkScore, topScores, type GameRecord, type Score } from '@tilegames/engine';
import { randomSeed } from './attributes.ts';

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function load(key: string): unknown {
  return attempt<unknown>(() => JSON.parse(localStorage.getItem(key) ?? ''));
}

/** Without a value, removes the key. */
export function store(key: string, value?: GameRecord | Score): void {
  attempt(() =>
    value ? localStorage.setItem(key, JSON.stringify(value)) : localStorage.removeItem(key),
  );
}

/** Each score has a key of its own, so two tabs never write over each other. */
function scoreKeys(prefix: string): Map<Score, string> {
  const keys = new Map<Score, string>();
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(`${prefix}score:`)) attempt(() => keys.set(checkScore(load(key)), key));
  }
  return keys;
}

export function loadScores(prefix: string, table: Pick<Score, 'game' | 'level'>): Score[] {
  return topScores([...scoreKeys(prefix).keys()], table);
}

/** Keeps a score if it is among the top ten, and gives its rank, or 0. */
export function addScore(prefix: string, score: Score): number {
  const key = `${prefix}score:${randomSeed()}`;
  store(key, score);
  const keys = scoreKeys(prefix);
  const ranking = topScores([...keys.keys()], score, Infinity).map((entry) => keys.get(entry)!);
  for (const beaten of ranking.splice(10)) store(beaten);
  return ranking.indexOf(key) + 1;
}
