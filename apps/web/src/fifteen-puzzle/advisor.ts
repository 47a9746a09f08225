// Built as fifteen-solver.js, which the element fetches the first time that it needs the solver.
import type { Playback, Session } from '@tilegames/engine';
import { fifteenFigures, Plan, type Fifteen } from '@tilegames/engine/fifteen';
import { solve } from '@tilegames/engine/fifteen/solver';
import { AdvisorHost, type Advised, type TemplateTools } from '../game/advice/advisor-host.ts';
import { Advisor } from '../game/advice/advisor.ts';
import type { Figure } from '../game/advice/ending.ts';
import type { ReviewPanel } from '../game/advice/review-panel.ts';
import { HOP, ripple } from '../game/drawing/ripple.ts';
import { serveTasks, SolverLink } from '../game/advice/solver-link.ts';
import { ADVICE } from './texts.ts';

const TASKS = {
  solve: (tiles: readonly number[], hurried: boolean): number[] =>
    solve(tiles, { effort: hurried ? 0.1 : 1 }).moves,
};

serveTasks(TASKS);

/** The time between the moves of a solution. Large boards take hundreds of them. */
const paceFor = (size: number): number => (size > 4 ? 60 : 180);

interface Player extends Advised<Fifteen> {
  slideAs(source: 'solver', tile: number): boolean;
}

/** Gives an element hints and solutions. An answer that comes after the next move is dropped. */
export class FifteenAdvisor extends Advisor<Fifteen> {
  readonly #player: Player;
  readonly #solver: SolverLink<typeof TASKS>;
  readonly #plan = new Plan();
  /** Cuts short the solution that is being played. */
  #stop: (() => void) | undefined;

  constructor(player: Player, tools: TemplateTools) {
    super(new AdvisorHost(player, tools), ADVICE);
    this.#player = player;
    this.#solver = new SolverLink(TASKS, import.meta.url, () => player.isConnected);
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
    this.host.grid().cells[this.#game()!.tiles.indexOf(tile)]!.part.add('next');
    this.host.say(this.host.text('next', { tile }));
  }

  /** Plays to the end, unless it is stopped or the player takes over. */
  async solve(): Promise<void> {
    const game = this.#game();
    if (!game || this.isSolving || !this.host.element.isConnected) return;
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
        if (
          tile === undefined ||
          !this.#player.slideAs('solver', tile) ||
          game.status !== 'playing'
        )
          this.stop();
        else timer = setTimeout(() => void step(moves + 1), paceFor(game.setup.size));
      };
      this.host.redraw();
      void step(game.moves.length);
    });
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.host.redraw();
  }

  protected figures(session: Session<Fifteen>): Figure[] {
    const { moves, movesPerSecond } = fifteenFigures(session);
    return [
      { name: this.text('moves'), value: `${moves}` },
      { name: this.text('movesPerSecond'), value: this.rate(movesPerSecond, session) },
    ];
  }

  /** Puts the fewest moves that were possible beside the player's, on the one size where that is quick. */
  protected async comment({ game, status }: Session<Fifteen>, result: string): Promise<void> {
    if (status !== 'won') return;
    const say = (message: string): void => this.host.say(message, `${this.text('won')} ${message}`);
    say(result);
    const { size } = game.setup;
    const numbers = this.host.grid().cells.map((cell, index) => ({
      element: cell.querySelector('[part=number]'),
      distance: Math.floor(index / size) + (index % size),
    }));
    ripple(numbers, HOP);
    if (size !== 3) return;
    const fewest = (await this.#solver.run('solve', game.layout)).length;
    if (this.#game() === game && game.status === 'won' && !this.playback)
      say(`${result} ${this.text('fewest', { moves: game.slides, fewest })}`.trim());
  }

  /** Marks the tile that slid next. */
  protected explain(playback: Playback<Fifteen>): Promise<void> {
    const { at } = playback;
    const tile = playback.record(at, at + 1).moves[0]?.[1] as number | undefined;
    if (tile) this.host.grid().cells[playback.game.tiles.indexOf(tile)]!.part.add('next');
    this.host.say(tile ? this.text('slidNext', { tile }) : '');
    return Promise.resolve();
  }

  protected findings(): Pick<ReviewPanel, 'stops' | 'sum'> {
    return { stops: undefined, sum: '' };
  }

  #game(): Fifteen | undefined {
    return this.host.session()?.game;
  }

  /** The tile to slide next, unless the tiles move while the solver works. Asking counts as a hint. */
  async #next(): Promise<number | undefined> {
    const session = this.host.session();
    if (session?.status !== 'playing' || session.paused) return undefined;
    const { tiles } = session.game;
    this.assist(session);
    const tile =
      this.#plan.next(tiles) ?? this.#plan.replace(tiles, await this.#solver.run('solve', tiles));
    return String(this.#game()?.tiles) === String(tiles) ? tile : undefined;
  }
}
