import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { host } from '../host/index.ts';
import { Clock, type TimeLimit } from './clock.ts';
import type { Order, Pulse } from './execute.ts';
import { CannotStart, DEFAULT_CAPS, MEGABYTE, type RunResult } from '../model/run.ts';
import { Slots } from './slots.ts';
import type { News, Request } from './spawner-process.ts';

type Ended = Omit<RunResult, 'files'>;

/** Each is a Node process, and this many start more programs than one grader can judge. */
const MAX_SPAWNERS = 4;

/** Lets `jobs` programs work at a time, and has each started by the least busy of some spawners. */
export class Spawners {
  readonly slots: Slots;
  readonly #all: readonly Spawner[];

  /** A spawner stands still while it starts a program, so a class keeps several busy. */
  constructor(jobs: number, isClass: boolean) {
    this.slots = new Slots(jobs);
    const length = isClass ? Math.min(jobs, MAX_SPAWNERS) : 1;
    this.#all = Array.from({ length }, () => new Spawner());
  }

  /** Waits for a slot, and runs a command in it. */
  async execute(order: Order, limit: TimeLimit): Promise<Ended> {
    const slot = await this.slots.take();
    const spawner = this.#all.reduce((idlest, each) => (each.load < idlest.load ? each : idlest));
    const clock = new Clock(limit);
    try {
      const run = await spawner.execute(order, (pulse) => {
        slot.follow(pulse);
        return clock.advance(pulse);
      });
      return { ...run, ...clock.timesOf(run) };
    } finally {
      slot.release();
    }
  }

  /** Call as the grader exits. */
  close(): void {
    for (const spawner of this.#all) spawner.close();
  }
}

/**
 * Has programs started by a second, small process. A fork costs by the megabyte and blocks whoever
 * makes it, so there it is cheap, and judging goes on meanwhile. Where it can, that process also
 * outlives a grader that is killed, for just long enough to end the programs.
 */
class Spawner {
  readonly #child: ChildProcess;
  readonly #listeners = new Map<number, (news: News) => void>();
  #nextId = 0;

  constructor() {
    const script = join(import.meta.dirname, 'spawner.mjs');
    // Every program inherits the limit, at no cost to its start.
    const command = host.withFileLimit(
      [process.execPath, '--max-semi-space-size=1', script],
      DEFAULT_CAPS.disk * MEGABYTE,
    );
    this.#child = host.spawn(command, {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    const giveUp = (): void => {
      const trouble = 'the process that starts them has been killed';
      this.#listeners.forEach((listen) => listen({ trouble }));
    };
    this.#child
      .on('message', ([id, news]: [number, News]) => this.#listeners.get(id)?.(news))
      .on('disconnect', giveUp)
      .on('error', giveUp)
      .unref();
    this.#child.channel?.unref();
  }

  /** The number of its programs that have yet to end. */
  get load(): number {
    return this.#listeners.size;
  }

  /** A spawner that goes down with the grader would leave its programs running. */
  close(): void {
    if (!host.childrenOutlive && this.#listeners.size > 0) host.killTree(this.#child);
  }

  execute(order: Order, isTimeUp: (pulse: Pulse) => boolean): Promise<Ended> {
    const id = this.#nextId++;
    const send = (request: Request[1]): void => void this.#child.send([id, request]);
    return new Promise((resolve, reject) => {
      this.#listeners.set(id, (news) => {
        if ('pulse' in news) {
          if (isTimeUp(news.pulse)) send('time-up');
          return;
        }
        this.#listeners.delete(id);
        // An idle spawner does not keep the grader from ending.
        if (this.#listeners.size === 0) this.#child.channel?.unref();
        if ('run' in news) resolve(news.run);
        else if ('trouble' in news) reject(new Stop(2, `cannot run programs: ${news.trouble}`));
        else reject(new CannotStart(news.cannotStart, { cause: news }));
      });
      this.#child.channel?.ref();
      send(order);
    });
  }
}
