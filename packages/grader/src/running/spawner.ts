import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { CannotStart, type Run } from './run.ts';
import type { Order, Outcome } from './spawner-process.ts';

/**
 * Has programs started by a second, small process. A fork costs by the megabyte and blocks whoever
 * makes it, so there it is cheap, and judging goes on meanwhile. That process also outlives a grader
 * that is killed, for just long enough to end the programs.
 */
export class Spawner {
  readonly #child: ChildProcess;
  readonly #waiting = new Map<number, (outcome?: Outcome) => void>();
  #nextId = 0;

  constructor() {
    this.#child = fork(join(import.meta.dirname, 'spawner.mjs'), {
      execArgv: ['--max-semi-space-size=1'],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      detached: true,
    });
    const giveUp = (): void => this.#waiting.forEach((settle) => settle());
    this.#child
      .on('message', ([id, outcome]: [number, Outcome]) => this.#waiting.get(id)?.(outcome))
      .on('disconnect', giveUp)
      .on('error', giveUp)
      .unref();
    this.#child.channel?.unref();
  }

  execute(order: Order): Promise<Omit<Run, 'files'>> {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#waiting.set(id, (outcome) => {
        this.#waiting.delete(id);
        // An idle spawner does not keep the grader from ending.
        if (this.#waiting.size === 0) this.#child.channel?.unref();
        if (!outcome) reject(new Stop(2, 'the process that starts the programs has been killed'));
        else if ('run' in outcome) resolve(outcome.run);
        else reject(new CannotStart(outcome.reason, { cause: outcome }));
      });
      this.#child.channel?.ref();
      this.#child.send([id, order]);
    });
  }
}
