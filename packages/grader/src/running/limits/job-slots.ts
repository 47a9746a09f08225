import { totalmem } from 'node:os';
import { MEGABYTE } from '../../model/run.ts';

const MAX_SLEEPERS = 256;
/** Each sleeper may hold a runtime of its own. Together they get this share of the memory. */
const MEMORY_SHARE = 0.25;
const MAX_EXTRA_SUBMISSIONS = 64;

export interface Slot {
  /**
   * Lends the slot out, as its run is asleep with so many megabytes. Without a number it takes the
   * slot back, free or not.
   */
  readonly setAsleep: (megabytes: number | undefined) => void;
  readonly release: () => void;
}

/** Lets `jobs` runs work at a time, first come, first served. A run that sleeps is not working. */
export class JobSlots {
  readonly #jobs: number;
  readonly #queue: (() => void)[] = [];
  readonly #working = new Set<Slot>();
  /** With the megabytes that each holds. */
  readonly #sleeping = new Map<Slot, number>();
  readonly #memory =
    (MEMORY_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity)) / MEGABYTE;
  #onLent: (() => void) | undefined;

  constructor(jobs: number) {
    this.#jobs = jobs;
  }

  take(): Promise<Slot> {
    const slot: Slot = {
      setAsleep: (megabytes) => this.#setAsleep(slot, megabytes),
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

  /** Waits for something that needs no processor, and lets another submission go ahead meanwhile. */
  async waitFor(until: Promise<void>): Promise<void> {
    const slot = await this.take();
    slot.setAsleep(0);
    await until.finally(slot.release);
  }

  /** Works through submissions, with as many under way as give every slot a run. */
  async forEach<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
    const underWay = new Set<Promise<void>>();
    for (const item of items) {
      while (underWay.size >= this.#jobs + Math.min(this.#sleeping.size, MAX_EXTRA_SUBMISSIONS)) {
        await Promise.race([...underWay, new Promise<void>((wake) => (this.#onLent = wake))]);
      }
      // One that fails stays in the set, so its error is thrown by the next wait.
      const done: Promise<void> = work(item).then(() => void underWay.delete(done));
      underWay.add(done);
    }
    await Promise.all(underWay);
  }

  #setAsleep(slot: Slot, megabytes: number | undefined): void {
    this.#sleeping.delete(slot);
    if (megabytes !== undefined && this.#hasRoom()) {
      this.#working.delete(slot);
      this.#sleeping.set(slot, megabytes);
      this.#admit();
      this.#onLent?.();
    } else {
      this.#working.add(slot);
    }
  }

  #hasRoom(): boolean {
    let held = 0;
    for (const megabytes of this.#sleeping.values()) held += megabytes;
    return this.#sleeping.size < MAX_SLEEPERS && held < this.#memory;
  }

  #admit(): void {
    while (this.#working.size < this.#jobs && this.#queue.length > 0) this.#queue.shift()!();
  }
}
