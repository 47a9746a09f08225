import {
  TileGamesError,
  type Game,
  type GameRecord,
  type Playback,
  type Session,
} from '@tilegames/engine';
import type { AdvisorHost, GameAdvisor } from './advisor-host.ts';
import { isListed } from '../input/controls.ts';
import { ENDING } from './ending-texts.ts';
import styles from './ending.css?inline';
import { formatNumber, rankOf, renderEnding, resultOf, type Figure } from './ending.ts';
import { toNumber } from '../attributes.ts';
import slotStyles from '../drawing/tile-slots.css?inline';
import { TileSlots } from '../drawing/tile-slots.ts';
import { keysWith } from '../input/given-keys.ts';
import type { KeyTable } from '../input/keys.ts';
import { presentFilm } from './film.ts';
import { isGiven } from '../outcome.ts';
import { Replay, TimedPlayback } from './replay.ts';
import { renderReviewPanel, type ReviewPanel } from './review-panel.ts';
import { dropOldGames } from '../storage/kept-games.ts';
import { idsOfBestTimes, ScoreTable, type Standings } from '../storage/standings.ts';
import type { Translate } from '../texts.ts';

/** One end of one game. An undo or a restart is the end of it. A film counts as one too. */
interface Finish<G extends Game> {
  readonly session: Session<G>;
  readonly revision: number;
  readonly standings: Standings;
  /** While it is being reviewed. */
  playback?: TimedPlayback<G> | undefined;
}

/** Notes that overflow their room under `fit` become a tab stop, so that keys can scroll them. */
function letKeysScroll({
  shadowRoot,
  fit,
}: Pick<AdvisorHost<Game>['element'], 'shadowRoot' | 'fit'>): void {
  const notes = shadowRoot!.getElementById('notes')!;
  if (fit && notes.scrollHeight > notes.clientHeight) notes.tabIndex = 0;
  else notes.removeAttribute('tabindex');
}

/** What the advisors of all games do alike: the ending, the standings, and stepping through a game. */
export abstract class Advisor<G extends Game> implements GameAdvisor {
  protected readonly host: AdvisorHost<G>;
  protected readonly text: Translate;
  readonly #replay = new Replay<G>({
    playback: () => this.#stepped(),
    speed: () => (Number(this.host.element.speed) > 0 ? Number(this.host.element.speed) : 1),
    loops: () => this.host.element.loop && !this.playback,
    show: (moves) => void this.#showAfter(moves),
    redraw: () => this.#followReplay(),
  });
  #finish: Finish<G> | undefined;

  /** `english` has the texts that the game's own advisor brings. */
  constructor(host: AdvisorHost<G>, english: Readonly<Record<string, string>>) {
    const all: Record<string, string> = { ...ENDING, ...english };
    this.host = host;
    this.text = (key, values) => host.text(key, values, key in all ? all : undefined);
    host.addStyles(styles);
    host.addStyles(slotStyles);
    host.element.addController(this.#replay);
    host.element.addController({ hostUpdated: () => letKeysScroll(host.element) });
    host.element.addController(new TileSlots(host.element, () => host.grid()));
  }

  abstract hint(): Promise<void>;
  abstract hostDisconnected(): void;
  /** What players of this game count, besides the time. */
  protected abstract figures(session: Session<G>): Figure[];
  /** Says what there is to say about a game that is over. `result` is that of a win with points, or else empty. */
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
    if (!finish || finish.playback || this.#film()) return;
    const { session, standings } = finish;
    const hasPoints = session.status === 'won' && !isGiven(session);
    await this.comment(
      session,
      hasPoints ? resultOf(session, rankOf(session, standings), this.text) : '',
    );
  }

  async seek(moves: number | undefined): Promise<void> {
    const finish = this.#follow();
    if (!finish || (moves === undefined && !finish.playback)) return;
    this.#replay.stop();
    if (moves === undefined) {
      finish.playback = undefined;
      this.host.show();
      this.host.say('');
      return this.conclude();
    }
    const { session } = finish;
    finish.playback ??= this.#film() ?? new TimedPlayback(session.kind, session.record());
    await this.#showAfter(moves);
  }

  keysWith(usual: KeyTable): KeyTable {
    return keysWith(usual, this.host.element.keys);
  }

  checkOptions(usualKeys: KeyTable): void {
    const speed = toNumber(this.host.element.speed) ?? 1;
    if (typeof speed !== 'number' || !(speed > 0)) {
      const message = `speed must be above 0, not ${JSON.stringify(speed)}`;
      throw new TileGamesError('invalid-setup', message);
    }
    this.keysWith(usualKeys);
  }

  async openFilm(source: string | GameRecord): Promise<void> {
    const toggle = (): void => void this.setPlaying(!this.#replay.isPlaying);
    if (!(await presentFilm(this.host.element, source, toggle))) return;
    const prefersStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.setPlaying(this.host.element.autoplay && !prefersStill);
  }

  setPlaying(playing: boolean): boolean {
    if (playing) this.#replay.play();
    else this.#replay.stop();
    return !!this.#stepped();
  }

  render(): unknown {
    const finish = this.#follow();
    if (!finish) return undefined;
    const { playback, session, standings } = finish;
    const film = this.#film();
    if (playback && this.#offers('review')) return this.#renderPanel(playback, true);
    if (film && this.#offers('pause')) return this.#renderPanel(film, false);
    if (playback ?? film) return undefined;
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
  assist(session: Session<G>): void {
    if (!this.#film()) session.assist('hint');
    this.host.redraw();
  }

  /** A rate means nothing for a game that took next to no time, such as one that its first click won. */
  protected rate(perSecond: number, { ms }: Session<G>): string {
    return ms < 100 ? '–' : this.number(perSecond, 2);
  }

  protected number(value: number, digits = 0): string {
    return formatNumber(this.host.element, value, digits);
  }

  /** Play again is New game by another name, so it is on offer where that is. */
  #actions({ game }: Session<G>): unknown[] {
    const { html, element } = this.host;
    const button = (name: string, label: string, act: () => unknown): unknown =>
      html`<button part="action ${name}" @click=${act}>${this.text(label)}</button>`;
    return [
      this.#offers('new-game') && !element.readonly
        ? button('play-again', 'playAgain', () => element.newGame())
        : '',
      this.#offers('review') && game.moves.length > 0
        ? button('review', 'review', () => this.#startReview())
        : '',
    ];
  }

  #offers(control: string): boolean {
    return isListed(this.host.element.controls, control) ?? true;
  }

  #film(): TimedPlayback<G> | undefined {
    const session = this.host.session();
    return session instanceof TimedPlayback ? (session as TimedPlayback<G>) : undefined;
  }

  /** What is being stepped through: a review, or else a film. */
  #stepped(): TimedPlayback<G> | undefined {
    return this.#follow()?.playback ?? this.#film();
  }

  #followReplay(): void {
    const { isPlaying } = this.#replay;
    const film = this.#film();
    this.host.isQuiet = isPlaying;
    if (film) film.paused = !isPlaying;
    this.host.redraw();
  }

  /** Only a review has verdicts. */
  async #showAfter(moves: number): Promise<void> {
    this.#stepped()!.seek(moves);
    this.#followReplay();
    const { playback } = this;
    this.host.show(playback);
    if (playback) await this.explain(playback);
  }

  #renderPanel(playback: TimedPlayback<G>, isReview: boolean): unknown {
    const { at, length } = playback;
    const { isPlaying } = this.#replay;
    const review = this.#offers('review') ? (): void => void this.#startReview(at) : undefined;
    return renderReviewPanel(this.host, this.text, {
      ...{ at, length, isPlaying, isReview },
      ...(isReview ? this.findings(playback) : { stops: undefined, sum: '' }),
      seek: (moves) => {
        this.#replay.stop();
        void this.#showAfter(moves);
      },
      setPlaying: (playing) => this.setPlaying(playing),
      switchReview: isReview ? () => void this.seek(undefined) : review,
    });
  }

  async #startReview(moves = 0): Promise<void> {
    const shown = this.seek(moves);
    await this.host.element.updateComplete;
    this.host.element.shadowRoot?.querySelector('input')?.focus();
    await shown;
  }

  #times({ session, standings }: Finish<G>): Figure[] {
    const time = (name: string, ms: number): Figure => ({
      name: this.text(name),
      value: this.text('seconds', { seconds: this.number(ms / 1000, 2) }),
    });
    const [best] = isGiven(session) ? [] : standings.bestTimes;
    const bestName = rankOf(session, standings) === 1 ? 'newBest' : 'bestTime';
    return [time('time', session.ms), ...(best ? [time(bestName, best.ms)] : [])];
  }

  #isCurrent(): boolean {
    const session = this.host.session();
    if (session !== this.#finish?.session) return false;
    return !!this.#film() || session?.revision === this.#finish?.revision;
  }

  /** The end that the game is at, if it is over. Storage is read, and tidied, once for each. */
  #follow(): Finish<G> | undefined {
    if (this.#isCurrent()) return this.#finish;
    const session = this.host.session();
    this.#finish = undefined;
    if (!session || (session.status === 'playing' && !this.#film())) return undefined;
    const table = this.#tableOf(session);
    this.#finish = { session, revision: session.revision, standings: table.standings() };
    table.tidy();
    return this.#finish;
  }

  #tableOf(session: Session<G>): ScoreTable {
    return new ScoreTable(this.host.prefix(), session.score('', new Date()));
  }
}
