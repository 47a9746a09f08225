// Looking in on the runs that take a while: what are they using, and how do they spend their time?
import { bytesOf, walk } from '../../host/files.ts';
import { host } from '../../host/index.ts';
import { MEGABYTE, type Caps } from '../../model/run.ts';
import { usageOf, type Usage } from '../../host/proc.ts';

const TICK_MS = 20;
/** A run that is asleep can do little harm, and there may be hundreds. */
const ASLEEP_MS = 100;
/** Measuring a large folder is slow, and gets at most this share of the time. */
const WALK_SHARE = 0.1;

/** What a run has done since the last look. */
export interface Activity {
  readonly cpuSeconds: number;
  /** Whether it was asleep both then and now. */
  readonly asleep: boolean;
}

export interface Look {
  readonly seconds: number;
  /** Left out where the system does not tell. */
  readonly activity: Activity | undefined;
  /** How much it now has of all that is capped. */
  readonly used: Caps;
}

export interface Monitored {
  readonly processes: () => Iterable<number>;
  /** The run's own folder, and the bytes that it held at the start. */
  readonly folder: string;
  readonly startBytes: number;
  readonly onLook: (look: Look) => void;
}

interface History {
  lookedAt: number;
  walkAt: number;
  usage?: Usage | undefined;
  asleep?: boolean | undefined;
}

export class Monitor {
  readonly #histories = new Map<Monitored, History>();

  /** `refresh` brings every run's list of processes up to date. */
  constructor(refresh: () => void) {
    setInterval(() => {
      const now = performance.now();
      const due = [...this.#histories].filter(
        ([, { lookedAt, asleep }]) => now - lookedAt >= (asleep ? ASLEEP_MS : TICK_MS / 2),
      );
      if (due.length > 0) refresh();
      for (const [run, history] of due) run.onLook(lookAt(run, history));
    }, TICK_MS).unref();
  }

  /** Gives the function that stops the looking. */
  add(run: Monitored): () => void {
    this.#histories.set(run, { lookedAt: performance.now(), walkAt: 0 });
    return () => void this.#histories.delete(run);
  }
}

function lookAt(run: Monitored, history: History): Look {
  const { lookedAt, usage: before } = history;
  const usage = host.hasProc ? usageOf(run.processes()) : undefined;
  const activity = usage && {
    // The sum falls when an orphan ends.
    cpuSeconds: Math.max(0, usage.cpuSeconds - (before?.cpuSeconds ?? 0)),
    asleep: usage.asleep && before?.asleep === true,
  };
  Object.assign(history, { usage, asleep: activity?.asleep, lookedAt: performance.now() });
  return {
    seconds: (history.lookedAt - lookedAt) / 1000,
    activity,
    used: {
      memory: (usage?.memory ?? 0) / MEGABYTE,
      disk: Math.max(growthOf(run, history), usage?.written ?? 0) / MEGABYTE,
      processes: usage?.processes ?? 0,
    },
  };
}

/** The bytes by which the run's folder has grown, if it is time to measure that again. */
function growthOf({ folder, startBytes }: Monitored, history: History): number {
  const started = performance.now();
  if (started < history.walkAt) return 0;
  const grown = bytesOf(walk(folder)) - startBytes;
  history.walkAt = started + (performance.now() - started) / WALK_SHARE;
  return grown;
}
