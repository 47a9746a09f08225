import type { Progress } from '../progress.ts';
import { attempt } from '../storage/local-storage.ts';

/** An element's custom states, which a page matches as in `mine-sweeper:state(won)`. */
export class States {
  readonly #host: HTMLElement;
  #internals: ElementInternals | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Without a game, none of a game's states is on. */
  follow(progress: Progress | undefined): void {
    for (const status of ['playing', 'won', 'lost']) this.set(status, progress?.status === status);
    this.set('paused', progress?.paused === true);
  }

  /** Does nothing in a browser without custom states, or if a subclass has taken the internals. */
  set(name: string, on: boolean): void {
    attempt(() => {
      const { states } = (this.#internals ??= this.#host.attachInternals());
      if (on) states.add(name);
      else states.delete(name);
    });
  }
}
