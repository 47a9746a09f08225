// What `storage-key` keeps in localStorage. Storage that is blocked, full or damaged acts as empty.
import { checkScore, topScores, type Game, type Score, type Session } from '@tilegames/engine';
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
function store(key: string, value?: object): void {
  attempt(() =>
    value ? localStorage.setItem(key, JSON.stringify(value)) : localStorage.removeItem(key),
  );
}

/** The place where one game is kept until it is over: its record, with `paused` added. */
export class SaveSlot {
  readonly #key: string;
  readonly #seed: unknown;
  /** What the place held when this tab last read or wrote it. */
  #seen: string | undefined;

  /** With a `seed`, the place is for the attempt at that board alone, and keeps it after its end. */
  constructor(key: string, seed?: unknown) {
    this.#key = key;
    this.#seed = seed;
  }

  load(): unknown {
    const saved = load(this.#key);
    this.#seen = JSON.stringify(saved);
    return saved;
  }

  save(session: Session<Game>): void {
    const record = session.record();
    const isAttempt = this.#seed !== undefined;
    if (isAttempt && (record.setup as { seed?: number }).seed !== this.#seed) return;
    const saved =
      isAttempt || session.status === 'playing' ? { ...record, paused: session.paused } : undefined;
    store(this.#key, saved);
    this.#seen = JSON.stringify(saved);
  }

  /** Saves the clock of a game that is being left, unless another tab has played on since. */
  leave(session: Session<Game> | undefined): void {
    if (session?.started && JSON.stringify(load(this.#key)) === this.#seen) this.save(session);
  }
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
