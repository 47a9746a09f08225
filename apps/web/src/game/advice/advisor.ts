import { Playback, type Game, type Session } from '@tilegames/engine';
import type { AdvisorHost, GameAdvisor } from './advisor-host.ts';
import { isListed } from '../input/controls.ts';
import { ENDING } from './ending-texts.ts';
import styles from './ending.css?inline';
import { formatNumber, rankOf, renderEnding, resultOf, type Figure } from './ending.ts';
import { renderReviewPanel, type ReviewPanel } from './review-panel.ts';
import { dropOldGames } from '../storage/kept-games.ts';
import { idsOfBestTimes, ScoreTable, type Standings } from '../storage/standings.ts';
import type { Translate } from '../texts.ts';

/** One end of one game. An undo or a restart is the end of it. */
interface Finish<G extends Game> {
  readonly session: Session<G>;
  readonly revision: number;
  readonly standings: Standings;
  /** While it is being reviewed. */
  playback?: Playback<G> | undefined;
}

/** What the advisors of all games do alike: the ending, the standings, and stepping through a game. */
export abstract class Advisor<G extends Game> implements GameAdvisor {
  protected readonly host: AdvisorHost<G>;
  protected readonly text: Translate;
  #finish: Finish<G> | undefined;

  /** `english` has the texts that the game's own advisor brings. */
  constructor(host: AdvisorHost<G>, english: Readonly<Record<string, string>>) {
    const all: Record<string, string> = { ...ENDING, ...english };
    this.host = host;
    this.text = (key, values) => host.text(key, values, key in all ? all : undefined);
    host.addStyles(styles);
  }

  abstract hint(): Promise<void>;
  abstract hostDisconnected(): void;
  /** What players of this game count, besides the time. */
  protected abstract figures(session: Session<G>): Figure[];
  /** Says what there is to say about a game that is over. `result` is that of a win, or else empty. */
  protected abstract comment(session: Session<G>, result: string): Promise<void>;
  /** Says what there is to say about the moment that a review has come to. */
  protected abstract explain(playback: Playback<G>): Promise<void>;
  /** What is known so far about the moves under review. */
  protected abstract findings(playback: Playback<G>): Pick<ReviewPanel, 'stops' | 'sum'>;

  standings(): Standings | undefined {
    const session = this.host.session();
    return session && this.#tableOf(session).standings();
  }

  async conclude(): Promise<void> {
    const prefix = this.host.prefix();
    if (prefix)
      dropOldGames(`${prefix}game:`, new Set([this.host.session()?.id, ...idsOfBestTimes(prefix)]));
    const finish = this.#follow();
    if (!finish || finish.playback) return;
    const { session, standings } = finish;
    const isWon = session.status === 'won';
    await this.comment(
      session,
      isWon ? resultOf(session, rankOf(session, standings), this.text) : '',
    );
  }

  async seek(moves: number | undefined): Promise<void> {
    const finish = this.#follow();
    if (!finish || (moves === undefined && !finish.playback)) return;
    if (moves === undefined) {
      finish.playback = undefined;
      this.host.show();
      this.host.say('');
      return this.conclude();
    }
    const playback = (finish.playback ??= new Playback(
      finish.session.kind,
      finish.session.record(),
    ));
    playback.seek(moves);
    this.host.show(playback);
    await this.explain(playback);
  }

  render(): unknown {
    const finish = this.#follow();
    if (!finish) return undefined;
    const { playback, session, standings } = finish;
    if (playback) {
      const { at, length } = playback;
      const seek = (moves?: number): void => void this.seek(moves);
      return renderReviewPanel(this.host, this.text, {
        at,
        length,
        seek,
        ...this.findings(playback),
      });
    }
    return renderEnding(this.host, {
      figures: [...this.#times(finish), ...this.figures(session)],
      isBest: rankOf(session, standings) === 1,
      actions: this.#actions(session),
    });
  }

  /** The review on show, if there is one. */
  protected get playback(): Playback<G> | undefined {
    return this.#isCurrent() ? this.#finish?.playback : undefined;
  }

  protected get hasFocus(): boolean {
    return this.host.element.matches(':focus-within');
  }

  /** Notes that the player has had help, and has that saved at once. */
  protected assist(session: Session<G>): void {
    session.assist('hint');
    this.host.redraw();
  }

  protected number(value: number, digits = 0): string {
    return formatNumber(this.host.element, value, digits);
  }

  /** Play again is New game by another name, so it is on offer where that is. */
  #actions({ game }: Session<G>): unknown[] {
    const { html, element } = this.host;
    const offers = (name: string): boolean => isListed(element.controls, name) ?? true;
    const button = (name: string, label: string, act: () => unknown): unknown =>
      html`<button part="action ${name}" @click=${act}>${this.text(label)}</button>`;
    return [
      offers('new-game') && !element.readonly
        ? button('play-again', 'playAgain', () => element.newGame())
        : '',
      offers('review') && game.moves.length > 0
        ? button('review', 'review', () => this.#startReview())
        : '',
    ];
  }

  async #startReview(): Promise<void> {
    const shown = this.seek(0);
    await this.host.element.updateComplete;
    this.host.element.shadowRoot?.querySelector('input')?.focus();
    await shown;
  }

  #times({ session, standings }: Finish<G>): Figure[] {
    const time = (name: string, ms: number): Figure => ({
      name: this.text(name),
      value: this.text('seconds', { seconds: this.number(ms / 1000, 2) }),
    });
    const [best] = standings.bestTimes;
    const bestName = rankOf(session, standings) === 1 ? 'newBest' : 'bestTime';
    return [time('time', session.ms), ...(best ? [time(bestName, best.ms)] : [])];
  }

  #isCurrent(): boolean {
    const session = this.host.session();
    return session === this.#finish?.session && session?.revision === this.#finish?.revision;
  }

  /** The end that the game is at, if it is over. Storage is read, and tidied, once for each. */
  #follow(): Finish<G> | undefined {
    if (this.#isCurrent()) return this.#finish;
    const session = this.host.session();
    this.#finish = undefined;
    if (!session || session.status === 'playing') return undefined;
    const table = this.#tableOf(session);
    this.#finish = { session, revision: session.revision, standings: table.standings() };
    table.tidy();
    return this.#finish;
  }

  #tableOf(session: Session<G>): ScoreTable {
    return new ScoreTable(this.host.prefix(), session.score('', new Date()));
  }
}
