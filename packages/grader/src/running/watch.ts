// Looking in on a run that is taking a while: has it reached a cap, and how is it spending its time?
import type { Census, Family } from './census.ts';
import { bytesOf, walk } from '../host/files.ts';
import { host } from '../host/index.ts';
import { vitalsOf, type Vitals } from './processes.ts';
import { MEGABYTE, type Caps } from '../model/run.ts';

const TICK_MS = 20;
/** A run that is asleep can do little harm, and there may be hundreds. */
const ASLEEP_MS = 100;
/** Measuring a large folder is slow, and gets at most this share of the time. */
const WALK_SHARE = 0.1;

/** What a run has done since the last look. */
export interface Look {
  readonly seconds: number;
  /** Left out where the system does not tell. */
  readonly activity?: {
    readonly cpuSeconds: number;
    readonly asleep: boolean;
    /** Whether it has done anything at all. */
    readonly stirred: boolean;
    /** The bytes that it holds now. */
    readonly memory: number;
  };
}

export interface Watched {
  readonly family: Family;
  readonly caps: Caps;
  /** The bytes that its folder held at the start. */
  readonly given: number;
  readonly onLook: (look: Look) => void;
  readonly onCap: (on: keyof Caps) => void;
}

interface History {
  lookedAt: number;
  walkAt: number;
  vitals?: Vitals | undefined;
}

export class Watch {
  readonly #census: Census;
  readonly #histories = new Map<Watched, History>();

  constructor(census: Census) {
    this.#census = census;
    setInterval(() => this.#tick(), TICK_MS).unref();
  }

  /** Gives the function that ends the watch. */
  add(watched: Watched): () => void {
    this.#histories.set(watched, { lookedAt: performance.now(), walkAt: 0 });
    return () => void this.#histories.delete(watched);
  }

  #tick(): void {
    const now = performance.now();
    const due = [...this.#histories].filter(
      ([, { lookedAt, vitals }]) => now - lookedAt >= (vitals?.asleep ? ASLEEP_MS : TICK_MS / 2),
    );
    if (due.length > 0) this.#census.take();
    for (const [watched, history] of due) lookAt(watched, history);
  }
}

function lookAt(watched: Watched, history: History): void {
  const { lookedAt, vitals: before } = history;
  const vitals = host.hasProc ? vitalsOf(watched.family.members) : undefined;
  history.vitals = vitals;
  history.lookedAt = performance.now();
  const activity = vitals && activityBetween(before, vitals);
  watched.onLook({ seconds: (history.lookedAt - lookedAt) / 1000, activity });

  const grown = activity?.stirred === false ? 0 : growthOf(watched, history);
  const used: Caps = {
    memory: (vitals?.memory ?? 0) / MEGABYTE,
    disk: Math.max(grown, vitals?.written ?? 0) / MEGABYTE,
    processes: vitals?.processes ?? 0,
  };
  const reached = (Object.keys(used) as (keyof Caps)[]).find((on) => used[on] >= watched.caps[on]);
  if (reached) watched.onCap(reached);
}

function activityBetween(before: Vitals | undefined, after: Vitals): Look['activity'] {
  // The sums fall when an orphan ends.
  const cpuSeconds = Math.max(0, after.cpuSeconds - (before?.cpuSeconds ?? 0));
  const stirred = cpuSeconds > 0 || after.naps !== before?.naps || !after.asleep;
  return { cpuSeconds, stirred, asleep: after.asleep, memory: after.memory };
}

/** The bytes by which the run's folder has grown, if it is time to measure that again. */
function growthOf({ family, given }: Watched, history: History): number {
  const started = performance.now();
  if (started < history.walkAt) return 0;
  const grown = bytesOf(walk(family.folder)) - given;
  history.walkAt = started + (performance.now() - started) / WALK_SHARE;
  return grown;
}
