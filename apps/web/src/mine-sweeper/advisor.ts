// Built as mines-solver.js, which the element fetches the first time that it needs the solver.
import { TileGamesError, type Playback, type Session } from '@tilegames/engine';
import {
  Labels,
  Layout,
  minesFigures,
  type Minesweeper,
  type PartialPosition,
  type SeenBoard,
} from '@tilegames/engine/mines';
import { flagsOf, rolesOf, type Analysis, type GameReview } from '@tilegames/engine/mines/solver';
import { AdvisorHost, type TemplateTools } from '../game/advice/advisor-host.ts';
import { Advisor } from '../game/advice/advisor.ts';
import type { Figure } from '../game/advice/ending.ts';
import type { ReviewPanel } from '../game/advice/review-panel.ts';
import { HOP, POP, ripple } from '../game/drawing/ripple.ts';
import { serveTasks, SolverLink } from '../game/advice/solver-link.ts';
import { ADVICE } from './advice-texts.ts';
import { isGiven } from '../game/outcome.ts';
import { AdviceWords, type Mark } from './advice-words.ts';
import styles from './advice.css?inline';
import { clearOdds, Marks, marksOf, paintOdds } from './marks.ts';
import { OutsideDisplay, type OutsideHost } from './outside-display.ts';
import { ShownHints, type ShownHint } from './shown-hints.ts';
import { isConflict, TASKS, type Conflict } from './solver-tasks.ts';

serveTasks(TASKS);

/** What this advisor needs of `<mine-sweeper>` that not every element has. */
interface Player extends OutsideHost {
  readonly odds: boolean;
  /** @internal */
  readonly shownBoard: Minesweeper | SeenBoard | undefined;
}

/** Gives an element hints, odds, verdicts and fair boards. An answer that comes too late is dropped. */
export class MinesAdvisor extends Advisor<Minesweeper> {
  readonly outside: OutsideDisplay;
  readonly #player: Player;
  readonly #solver: SolverLink<typeof TASKS>;
  readonly #marks = new Marks();
  /** By the grid of their game. */
  readonly #hints = new WeakMap<object, ShownHints>();
  /** The moments that the marks and the odds on the board belong to. */
  #marked: unknown;
  #oddsShown: unknown;
  /** While there are odds on the board: what there is to say of the tiles that show none. */
  #legend: string | undefined;
  /** The last moment whose numbers were reported as impossible. */
  #reported: unknown;
  #layingOut: Minesweeper | undefined;
  #review:
    { readonly of: object; readonly work: Promise<GameReview>; done?: GameReview } | undefined;

  constructor(player: Player, tools: TemplateTools) {
    super(new AdvisorHost(player, tools), ADVICE);
    this.#player = player;
    this.outside = new OutsideDisplay(player, () => this.#checkPosition());
    this.#solver = new SolverLink(TASKS, import.meta.url, () => player.isConnected);
    this.host.addStyles(styles);
  }

  /** A hint stays through other moves, until its own tiles are played. */
  hostUpdate(): void {
    if (this.#marked === this.#moment() || !this.#shown()) return;
    const shown = this.#hintsOfGame().rest(this.#isInPlay() ? this.#shown() : undefined);
    if (!shown || this.#player.notice.error) return;
    // A screen reader is told of the move, and not of the hint again.
    const { announcement } = this.#player.notice;
    this.#showHint(shown.hint, shown.rest);
    this.host.say(this.#player.notice.message, announcement);
  }

  hostUpdated(): void {
    if (this.#marked !== this.#moment()) this.#marks.show([]);
    const wanted = this.#wantsOdds() ? this.#moment() : undefined;
    if (wanted !== this.#oddsShown) void this.#showOdds((this.#oddsShown = wanted));
  }

  hostDisconnected(): void {
    this.#solver.close();
  }

  override render(): unknown {
    const { html } = this.host;
    const legend = html`<p part="legend">
      <span>${this.text('oddsSafe')} 0<i></i>100 ${this.text('oddsMine')}</span>
      <strong>${this.#legend}</strong>
    </p>`;
    return [super.render(), this.#legend === undefined ? '' : legend];
  }

  async hint(): Promise<void> {
    const session = this.host.session();
    if (!this.#isInPlay()) return;
    if (session && !session.game.layout) {
      this.host.say(this.text('hintStart'));
      return;
    }

    if (session) this.assist(session);
    const hint = await this.explainNextStep(this.#hintsOfGame().passesOverMines(this.#shown()!));
    if (!hint) return;
    const [first] = marksOf(hint).keys();
    if (first !== undefined) this.host.grid().moveCursor(first);
    await this.host.element.updateComplete;
    if (!this.hasFocus) return;
    // If the window cannot hold both, it is the text that has to be in sight.
    this.host.grid().scrollToCursor();
    this.host.element.renderRoot
      .querySelector('[part=message]')!
      .scrollIntoView({ block: 'nearest' });
  }

  /** Shows a hint, and leaves the cursor where it is. If it `skipsMines`, it is about a tile to reveal. @internal */
  async explainNextStep(skipsMines: boolean): Promise<ShownHint | undefined> {
    const game = this.#shown()!;
    const moment = this.#moment();
    const question = { position: game.position(), flags: flagsOf(game), skipsMines };
    const hint = await this.#solver.run('hint', question);
    if (moment !== this.#moment()) return undefined;
    if (isConflict(hint)) {
      this.#report(hint);
      return undefined;
    }
    this.#hintsOfGame().add(game, hint);
    this.#showHint(hint, hint);
    return hint;
  }

  async analyze(position: PartialPosition): Promise<Analysis> {
    const analysis = await this.#solver.run('analyze', position);
    if (!isConflict(analysis)) return analysis;
    const { code, message, clues } = analysis;
    throw Object.assign(new TileGamesError(code, message), { clues });
  }

  /** Gives a game a no-guess layout for its first click, and says whether it did. */
  async layOut(game: Minesweeper, start: number): Promise<boolean> {
    if (this.#layingOut === game || game.layout) return false;
    const { setup } = game;
    this.#layingOut = game;
    const notice = setTimeout(() => {
      if (this.host.session()?.game === game) this.host.say(this.text('layingOut'));
    }, 300);
    const mines = await this.#solver.run('layOut', { setup, start });
    clearTimeout(notice);
    this.#layingOut = undefined;

    if (this.host.session()?.game !== game) return false;
    this.host.say(mines ? '' : this.text('noFairBoard'));
    if (!mines) return false;
    game.setLayout(new Layout(setup, mines, start));
    if (setup.opened !== undefined) {
      this.#oddsShown = undefined;
      this.host.show();
    }
    return true;
  }

  protected figures(session: Session<Minesweeper>): Figure[] {
    const { bbbv, bbbvDone, bbbvPerSecond, clicks, efficiency } = minesFigures(session);
    if (isGiven(session)) return [{ name: this.text('clicks'), value: `${clicks}` }];
    return Object.entries({
      bbbv: bbbvDone < bbbv ? `${bbbvDone}/${bbbv}` : `${bbbv}`,
      bbbvPerSecond: this.rate(bbbvPerSecond, session),
      clicks: `${clicks}`,
      efficiency: this.text('percent', { percent: Math.round(100 * efficiency) }),
    }).map(([key, value]) => ({ name: this.text(key), value }));
  }

  /** After a loss, says whether it could have been avoided, and marks the proof. */
  protected async comment(session: Session<Minesweeper>, result: string): Promise<void> {
    this.#ripple(session);
    if (result) this.host.say(result, `${this.text('won')} ${result}`);
    if (session.game.status !== 'lost') return;
    const moment = this.#moment();
    const loss = await this.#solver.run('loss', session.record());
    if (loss && moment === this.#moment())
      this.#point(rolesOf(loss), this.#words(session.game).loss(loss), {
        preface: `${this.text('lost')}. `,
      });
  }

  /** Judges the move that comes next, on the board that the player faced. */
  protected async explain(playback: Playback<Minesweeper>): Promise<void> {
    if (this.#review?.of !== playback) {
      this.host.say('');
      this.#review = { of: playback, work: this.#solver.run('review', playback.record()) };
    }
    const review = this.#review;
    const moment = this.#moment();
    review.done = await review.work;
    this.host.redraw();
    if (moment !== this.#moment()) return;

    const words = this.#words(playback.game);
    const move = review.done.moves.find(({ at }) => at === playback.at);
    if (move) this.#point(rolesOf(move), words.move(move));
    else if (playback.at < playback.length) this.host.say(this.text('moveMark'));
    else this.host.say('', words.sum(review.done));
  }

  protected findings(playback: Playback<Minesweeper>): Pick<ReviewPanel, 'stops' | 'sum'> {
    const review = this.#review?.of === playback ? this.#review.done : undefined;
    return {
      stops: (review?.moves ?? [])
        .filter(({ verdict }) => verdict !== 'certain')
        .map(({ at, verdict }) => ({ at, kind: verdict })),
      sum: review ? this.#words(playback.game).sum(review) : this.text('working'),
    };
  }

  /** From the last move outwards, the flags of a win hop, and the mines of a loss go off. */
  #ripple({ game, status }: Session<Minesweeper>): void {
    const { row = 0, col = 0 } = game.moves.at(-1) ?? {};
    const { cols } = game.setup;
    const icons = (game.layout?.mines ?? []).map((index) => ({
      element: this.host.grid().cells[index]!.querySelector('i'),
      distance: Math.hypot(Math.floor(index / cols) - row, (index % cols) - col),
    }));
    ripple(icons, status === 'won' ? HOP : POP);
  }

  #shown(): Minesweeper | SeenBoard | undefined {
    return this.#player.shownBoard;
  }

  #isInPlay(): boolean {
    const { gameplay } = this.#player;
    return gameplay.progress()?.status === 'playing' && !gameplay.isCovered;
  }

  /** Reports numbers that no mines fit. It takes no worker, since a page may have dozens of positions. */
  #checkPosition(): void {
    const board = this.#shown();
    const analysis = board && TASKS.analyze(board.position(), true);
    if (analysis && isConflict(analysis)) this.#report(analysis);
  }

  /** Outlines numbers that cannot all be right, and tells the player and the page, once. */
  #report({ code, clues }: Conflict): void {
    const { setup } = this.#shown()!;
    const [first] = clues;
    const { gameplay } = this.#player;
    const message =
      first === undefined
        ? this.text('noLayoutTotal', { total: setup.mineCount })
        : this.text('noLayout', new Labels(setup).of(first));
    this.#marks.show(this.host.grid().cells, new Map(clues.map((index) => [index, 'clue'])));
    this.#marked = this.#moment();
    if (this.#reported === this.#marked) this.#player.notice.fail({ code, message });
    else gameplay.fail({ code, message, clues });
    this.#reported = this.#marked;
  }

  /** Something that stays the same until the next move, undo, game or step of a review. */
  #moment(): unknown {
    const game = this.#shown();
    return game && 'moves' in game ? (game.moves.at(-1) ?? game) : game;
  }

  #words({ setup }: Minesweeper | SeenBoard): AdviceWords {
    return new AdviceWords(new Labels(setup), this.text);
  }

  #hintsOfGame(): ShownHints {
    const grid = this.host.grid();
    if (!this.#hints.has(grid)) this.#hints.set(grid, new ShownHints());
    return this.#hints.get(grid)!;
  }

  /** `rest` is the hint with only the tiles that have yet to be played. */
  #showHint(hint: ShownHint, rest: ShownHint): void {
    const message = this.#words(this.#shown()!).hint(hint, rest);
    this.#point(marksOf(rest), message, { lettered: hint.kind === 'pair' ? hint.clues : [] });
  }

  /** Marks tiles, and says why. Only a screen reader is told their rows and columns. */
  #point(
    marks: ReadonlyMap<number, Mark>,
    message: string,
    { preface = '', lettered = [] as readonly number[] } = {},
  ): void {
    this.#marks.show(this.host.grid().cells, marks, lettered);
    this.#marked = this.#moment();
    const places = this.#words(this.#shown()!).places(marks, lettered);
    this.host.say(message, `${preface}${message} ${places}`);
  }

  /** A review shows them at each move that was not certain. Before the first click there are none. */
  #wantsOdds(): boolean {
    const { playback } = this;
    if (playback) return this.findings(playback).stops!.some(({ at }) => at === playback.at);
    const session = this.host.session();
    return this.#player.odds && this.#isInPlay() && (!session || !!session.game.layout);
  }

  /** With no moment, takes the odds away. */
  async #showOdds(moment: unknown): Promise<void> {
    const session = this.host.session();
    const game = this.#shown();
    if (!game) {
      this.#legend = undefined;
      this.host.redraw();
      return;
    }
    const { cells } = this.host.grid();
    // In a review, the odds of another move would be wrong by far, and not just out of date.
    if (!moment || this.playback) clearOdds(cells);
    if (moment) {
      if (session && !this.playback) this.assist(session);
      const position = game.position();
      const analysis = await this.#solver.run('analyze', position);
      if (moment !== this.#oddsShown) return;
      if (isConflict(analysis)) {
        clearOdds(cells);
        this.#legend = undefined;
        this.#report(analysis);
      } else {
        const chance = paintOdds(cells, position, analysis, this.#words(game));
        const rest = chance && this.text('oddsRest', { chance });
        this.#legend = analysis.needsTotal ? this.text('oddsNeedTotal') : (rest ?? '');
      }
    } else {
      this.#legend = undefined;
    }
    this.host.redraw();
  }
}
