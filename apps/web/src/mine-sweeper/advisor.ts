// Built as mines-solver.js, which the element fetches the first time that it needs the solver.
import { Labels, Layout, type Minesweeper } from '@tilegames/engine/mines';
import {
  flagsOf,
  positionBeforeLoss,
  rolesOf,
  wholePercent,
  type Role,
} from '@tilegames/engine/mines/solver';
import type { ReactiveController } from 'lit';
import type { AdvisorHost } from '../game/advisor.ts';
import { serveTasks, SolverLink } from '../game/solver-link.ts';
import { ADVICE } from './advice-texts.ts';
import { AdviceWords } from './advice-words.ts';
import styles from './advice.css?inline';
import { TASKS } from './solver-tasks.ts';

serveTasks(TASKS);

/** Gives an element hints, odds and fair boards. An answer that comes after the next move is dropped. */
export class MinesAdvisor implements ReactiveController {
  readonly #host: AdvisorHost<Minesweeper>;
  readonly #wantsOdds: () => boolean;
  readonly #solver: SolverLink<typeof TASKS>;
  #marks: (readonly [cell: HTMLElement, role: Role])[] = [];
  /** The moments that the highlights and the odds on the board belong to. */
  #highlighted: unknown;
  #oddsShown: unknown;
  #layingOut: Minesweeper | undefined;

  constructor(host: AdvisorHost<Minesweeper>, wantsOdds: () => boolean) {
    this.#host = host;
    this.#wantsOdds = wantsOdds;
    this.#solver = new SolverLink(TASKS, import.meta.url, () => host.isOnPage());
    host.addStyles(styles);
  }

  hostUpdated(): void {
    if (this.#highlighted !== this.#moment()) this.#highlight(new Map());
    const wanted =
      this.#wantsOdds() && this.#host.session()?.status === 'playing' ? this.#moment() : undefined;
    if (wanted !== this.#oddsShown) void this.#showOdds((this.#oddsShown = wanted));
  }

  hostDisconnected(): void {
    this.#solver.close();
  }

  async hint(): Promise<void> {
    const session = this.#host.session();
    if (session?.status !== 'playing' || session.paused) return;
    const { game } = session;
    const words = this.#words(game);
    if (!game.layout) {
      this.#host.say(words.text('hintStart'));
      return;
    }

    session.assist('hint');
    const moment = this.#moment();
    const hint = await this.#solver.run('hint', {
      position: game.position(),
      flags: flagsOf(game),
    });
    if (moment !== this.#moment()) return;
    const roles = rolesOf(hint);
    this.#highlight(roles);
    this.#host.say(words.hint(hint));

    const [first] = roles.keys();
    if (first === undefined) return;
    this.#host.grid().moveCursor(first);
    if (this.#host.hasFocus()) this.#host.grid().scrollToCursor();
  }

  /** Says whether the move that lost was forced, or points out a tile that was safe. */
  async review(): Promise<void> {
    const game = this.#host.session()?.game;
    const loss = game && positionBeforeLoss(game);
    if (!loss) return;
    const moment = this.#moment();
    const review = await this.#solver.run('review', loss);
    if (moment !== this.#moment()) return;
    const roles = rolesOf(review);
    this.#highlight(roles);
    const sentence = this.#words(game).loss(review, [...roles.keys()]);
    this.#host.say(sentence, `${this.#host.text('lost')}. ${sentence}`);
  }

  /** Makes a no-guess layout for the first click, then makes that click, unless the game is `opened`. */
  async layOut(game: Minesweeper, start: number): Promise<void> {
    if (this.#layingOut === game || game.layout) return;
    const { setup } = game;
    const words = this.#words(game);
    this.#layingOut = game;
    const notice = setTimeout(() => {
      if (this.#host.session()?.game === game) this.#host.say(words.text('layingOut'));
    }, 300);
    const mines = await this.#solver.run('layOut', { setup, start });
    clearTimeout(notice);
    this.#layingOut = undefined;

    if (this.#host.session()?.game !== game) return;
    this.#host.say(mines ? '' : words.text('noFairBoard'));
    if (!mines) return;
    game.setLayout(new Layout(setup, mines, start));
    if (setup.opened !== undefined) {
      this.#oddsShown = undefined;
      this.#host.repaint();
      return;
    }
    this.#host.play({
      action: 'reveal',
      row: Math.floor(start / setup.cols),
      col: start % setup.cols,
    });
  }

  /** Something that stays the same until the next move, undo or game. */
  #moment(): unknown {
    const game = this.#host.session()?.game;
    return game?.moves.at(-1) ?? game;
  }

  #words({ setup }: Minesweeper): AdviceWords {
    return new AdviceWords(new Labels(setup), (key, values) =>
      this.#host.text(key, values, ADVICE),
    );
  }

  /** Marks these tiles, in place of any that were marked before. */
  #highlight(roles: ReadonlyMap<number, Role>): void {
    for (const [cell, role] of this.#marks) cell.part.remove(role);
    this.#marks = [...roles].map(([index, role]) => [this.#host.grid().cells[index]!, role]);
    for (const [cell, role] of this.#marks) cell.part.add(role);
    this.#highlighted = this.#moment();
  }

  /** With no moment, takes the odds away. Before the first click there are none to give. */
  async #showOdds(moment: unknown): Promise<void> {
    const session = this.#host.session();
    if (!session) return;
    const { game } = session;
    const isWanted = moment && game.layout;
    if (isWanted) session.assist('hint');
    const analysis = isWanted ? await this.#solver.run('analyze', game.position()) : undefined;
    if (moment !== this.#oddsShown) return;

    const words = this.#words(game);
    this.#host.grid().cells.forEach((cell, index) => {
      const risk =
        typeof game.tile(index) === 'number' ? undefined : analysis?.probabilities[index];
      const description =
        risk === undefined
          ? null
          : words.text('chance', { chance: words.chance(risk, analysis!.exact) });
      if (cell.ariaDescription === description) return;
      cell.ariaDescription = description;
      if (risk === undefined) {
        delete cell.dataset.odds;
      } else {
        cell.dataset.odds = `${analysis!.exact ? '' : '~'}${wholePercent(risk)}`;
        cell.style.setProperty('--_risk', `${wholePercent(risk)}%`);
      }
    });
  }
}
