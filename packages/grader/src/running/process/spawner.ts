import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { Stop } from '@tilegames/console/trouble';
import { host } from '../../host/index.ts';
import { CannotStart, type Executed } from '../../model/run.ts';
import type { News, RunSpec, Request } from './messages.ts';

/**
 * Has programs started by a second, small process. A fork costs by the megabyte and blocks whoever
 * makes it, so there it is cheap, and judging goes on meanwhile. Where it can, that process also
 * outlives a grader that is killed, for just long enough to end the programs.
 */
export class Spawner {
  readonly #child: ChildProcess;
  readonly #listeners = new Map<number, (news: News) => void>();
  #nextId = 0;
  #isGone = false;

  /** It keeps its pipes in `folder`. Every program inherits its limit on the size of a file. */
  constructor(folder: string, maxFileBytes: number) {
    const script = join(import.meta.dirname, 'spawner.mjs');
    const command = [process.execPath, '--max-semi-space-size=1', script, folder];
    this.#child = host.spawn(host.withLimits(command, maxFileBytes), {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    const giveUp = (): void => {
      this.#isGone = true;
      this.#listeners.forEach((listen) => listen(GONE));
    };
    this.#child
      .on('message', ([id, news]: [number, News]) => this.#listeners.get(id)?.(news))
      .on('disconnect', giveUp)
      .on('error', giveUp)
      .unref();
    this.#child.channel?.unref();
    // A spawner that goes down with the grader would leave its programs running.
    process.prependListener('exit', () => {
      if (!host.childrenOutlive && this.load > 0) host.killTree(this.#child);
    });
  }

  /** The number of its programs that have yet to end. */
  get load(): number {
    return this.#listeners.size;
  }

  execute(spec: RunSpec, onSleep: (megabytes: number | undefined) => void): Promise<Executed> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      const listen = (news: News): void => {
        if ('asleepWith' in news) {
          onSleep(news.asleepWith);
          return;
        }
        this.#listeners.delete(id);
        // An idle spawner does not keep the grader from ending.
        if (this.load === 0) this.#child.channel?.unref();
        if ('run' in news) resolve(news.run);
        else if ('trouble' in news) reject(new Stop(2, `cannot run programs: ${news.trouble}`));
        else reject(new CannotStart(news.cannotStart, { cause: news }));
      };
      this.#listeners.set(id, listen);
      this.#child.channel?.ref();
      if (this.#isGone) listen(GONE);
      else this.#send({ id, spec });
    });
  }

  /** Ends the sandbox of the workspace in this folder. */
  close(folder: string): void {
    this.#send({ close: folder });
  }

  #send(request: Request): void {
    if (!this.#isGone) this.#child.send(request);
  }
}

const GONE = { trouble: 'the process that starts them has been killed' };
