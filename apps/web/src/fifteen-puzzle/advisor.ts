// Built as fifteen-solver.js, which the element fetches the first time that it needs the solver.
import { Plan, type Fifteen } from '@tilegames/engine/fifteen';
import { solve } from '@tilegames/engine/fifteen/solver';
import type { ReactiveController } from 'lit';
import type { AdvisorHost } from '../game/advisor.ts';
import { serveTasks, SolverLink } from '../game/solver-link.ts';

const TASKS = {
  solve: (tiles: readonly number[], hurried: boolean): number[] =>
    solve(tiles, { effort: hurried ? 0.1 : 1 }).moves,
};

serveTasks(TASKS);

/** The time between the moves of a solution. Large boards take hundreds of them. */
const paceFor = (size: number): number => (size > 4 ? 60 : 180);

/** Gives an element hints and solutions. An answer that comes after the next move is dropped. */
export class FifteenAdvisor implements ReactiveController {
  readonly #host: AdvisorHost<Fifteen>;
  readonly #solver: SolverLink<typeof TASKS>;
  readonly #plan = new Plan();
  /** Cuts short the solution that is being played. */
  #stop: (() => void) | undefined;

  constructor(host: AdvisorHost<Fifteen>) {
    this.#host = host;
    this.#solver = new SolverLink(TASKS, import.meta.url, () => host.isOnPage());
  }

  get isSolving(): boolean {
    return this.#stop !== undefined;
  }

  hostDisconnected(): void {
    this.stop();
    this.#solver.close();
  }

  async hint(): Promise<void> {
    const tile = await this.#next();
    if (tile === undefined) return;
    // The element takes the mark away at the next move.
    this.#host.grid().cells[this.#game()!.tiles.indexOf(tile)]!.part.add('next');
    this.#host.say(this.#host.text('next', { tile }));
  }

  /** Plays to the end, unless it is stopped or the player takes over. */
  async solve(): Promise<void> {
    const game = this.#game();
    if (!game || this.isSolving || !this.#host.isOnPage()) return;
    await new Promise<void>((resolve) => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const stop = (this.#stop = () => {
        clearTimeout(timer);
        resolve();
      });
      const step = async (moves: number): Promise<void> => {
        const isUntouched = this.#game() === game && game.moves.length === moves;
        const tile = isUntouched ? await this.#next() : undefined;
        if (this.#stop !== stop) return;
        if (tile === undefined || !this.#host.play(tile) || game.status !== 'playing') this.stop();
        else timer = setTimeout(() => void step(moves + 1), paceFor(game.setup.size));
      };
      this.#host.redraw();
      void step(game.moves.length);
    });
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#host.redraw();
  }

  /** Puts the fewest moves that were possible beside the player's. */
  async review(): Promise<void> {
    const game = this.#game();
    if (!game) return;
    const fewest = (await this.#solver.run('solve', game.layout)).length;
    if (this.#game() !== game || game.status !== 'won') return;
    const result = `${this.#host.message()} ${this.#host.text('fewest', { moves: game.slides, fewest })}`;
    this.#host.say(result, `${this.#host.text('won')} ${result}`);
  }

  #game(): Fifteen | undefined {
    return this.#host.session()?.game;
  }

  /** The tile to slide next, unless the tiles move while the solver works. Asking counts as a hint. */
  async #next(): Promise<number | undefined> {
    const session = this.#host.session();
    if (session?.status !== 'playing' || session.paused) return undefined;
    const { tiles } = session.game;
    session.assist('hint');
    const tile =
      this.#plan.next(tiles) ?? this.#plan.replace(tiles, await this.#solver.run('solve', tiles));
    return String(this.#game()?.tiles) === String(tiles) ? tile : undefined;
  }
}
