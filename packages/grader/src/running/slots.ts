import { totalmem } from 'node:os';
import type { Look } from './watch.ts';

const MAX_SLEEPERS = 256;
/** Each sleeper may hold a runtime of its own. Together they get this share of the memory. */
const MEMORY_SHARE = 0.25;
/** A run that works for less than this share of its time is taken to be asleep. */
const IDLE_SHARE = 0.25;
const MAX_EXTRA_SUBMISSIONS = 64;

export interface Slot {
  /** Lends the slot out while its run sleeps, and takes it back, free or not, once that works. */
  readonly follow: (look: Look) => void;
  readonly release: () => void;
}

/** Lets `jobs` runs work at a time, first come, first served. A run that sleeps is not working. */
export class Slots {
  readonly #jobs: number;
  readonly #queue: (() => void)[] = [];
  readonly #working = new Set<Slot>();
  /** With the bytes that each holds. */
  readonly #sleeping = new Map<Slot, number>();
  readonly #memory = MEMORY_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity);

  constructor(jobs: number) {
    this.#jobs = jobs;
  }

  /** How many submissions have to be under way for every slot to have a run. */
  readonly submissions = (): number =>
    this.#jobs + Math.min(this.#sleeping.size, MAX_EXTRA_SUBMISSIONS);

  take(): Promise<Slot> {
    const slot: Slot = {
      follow: (look) => this.#follow(slot, look),
      release: () => {
        this.#working.delete(slot);
        this.#sleeping.delete(slot);
        this.#admit();
      },
    };
    return new Promise((resolve) => {
      this.#queue.push(() => {
        this.#working.add(slot);
        resolve(slot);
      });
      this.#admit();
    });
  }

  #follow(slot: Slot, { seconds, activity }: Look): void {
    if (!activity) return;
    this.#sleeping.delete(slot);
    if (activity.asleep && activity.cpuSeconds < IDLE_SHARE * seconds && this.#hasRoom()) {
      this.#working.delete(slot);
      this.#sleeping.set(slot, activity.memory);
      this.#admit();
    } else {
      this.#working.add(slot);
    }
  }

  #hasRoom(): boolean {
    let held = 0;
    for (const bytes of this.#sleeping.values()) held += bytes;
    return this.#sleeping.size < MAX_SLEEPERS && held < this.#memory;
  }

  #admit(): void {
    while (this.#working.size < this.#jobs && this.#queue.length > 0) this.#queue.shift()!();
  }
}
