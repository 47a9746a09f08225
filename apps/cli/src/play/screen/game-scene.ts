import { printable } from '@tilegames/console/text';
import type { Play } from '../play.ts';
import { Replay } from '../replay.ts';
import { asArrow, type Input } from './input.ts';
import { Page } from './page.ts';
import { ReplayScene } from './replay-scene.ts';
import type { Scene, Screen, Size } from './screen.ts';

/** A game with this many moves is too much to lose to a slip of the finger. */
const WORTH_ASKING = 10;

export class GameScene implements Scene {
  readonly #screen: Screen;
  readonly #play: Play;
  readonly #page: Page;
  readonly #commands: Map<string, readonly [label: string, run: () => unknown]>;
  /** How many of the screen's warnings the player has had the chance to read. */
  #warningsSeen = 0;
  /** The key that has asked to be pressed again. */
  #unconfirmed: string | undefined;

  /** With `toMenu`, Escape leads back there. */
  constructor(screen: Screen, play: Play, toMenu?: () => void) {
    this.#screen = screen;
    this.#play = play;
    this.#page = new Page(play);
    play.showNow = () => screen.paint();
    this.#commands = new Map<string, readonly [string, () => unknown]>([
      ['u', ['undo', () => play.undo()]],
      ['p', ['pause', () => play.setPaused(!play.session.paused)]],
      ['r', ['restart', () => this.#confirm('r', () => play.restart())]],
      ['n', ['new', () => this.#confirm('n', () => play.newGame())]],
      ['q', ['quit', () => screen.quit()]],
    ]);
    if (toMenu) this.#commands.set('escape', ['menu', toMenu]);
  }

  draw(size: Size): string[] {
    const warning = this.#screen.warnings.slice(this.#warningsSeen).at(-1);
    const message =
      `${this.#play.message} ${warning ? `Warning: ${printable(warning)}` : ''}`.trim();
    const { status, timedOut } = this.#play.session;
    const isOver = status !== 'playing';
    const isOffered = (key: string): boolean =>
      !(key === 'p' && isOver) && !(key === 'u' && timedOut);
    const commands = [...this.#commands]
      .filter(([key]) => isOffered(key))
      .map(([key, [label]]) => [key.slice(0, 3), label] as const);
    const legend = isOver ? [['v', 'review'] as const] : this.#page.view.legend;
    return this.#page.draw(size, message, [...legend, ...commands]);
  }

  handle(input: Input): void {
    const play = this.#play;
    this.#warningsSeen = this.#screen.warnings.length;
    // A key that was meant for an older board is not played on this one.
    if (play.catchUp() || play.checkClock()) return;
    const ending = play.session.status === 'playing' ? undefined : play.message;
    this.#act(input);
    // One click too many must not wipe the result away.
    if (ending && play.session.status !== 'playing') play.message = ending;
  }

  tick(): void {
    this.#play.checkClock();
    this.#page.view.tick?.();
  }

  suspend(): void {
    if (this.#play.session.status === 'playing') this.#play.setPaused(true);
  }

  close(): string {
    const parting = this.#play.close();
    return this.#play.session.status === 'playing' ? parting : this.#play.result;
  }

  #act(input: Input): void {
    const { view, viewport } = this.#page;
    if ('key' in input) {
      // Caps Lock changes nothing but vi's keys, whose capitals are Shift and an arrow.
      const key = asArrow(input.key).toLowerCase();
      const command = this.#commands.get(key);
      if (key !== this.#unconfirmed) this.#unconfirmed = undefined;
      if (command) command[1]();
      else if (key === 'v' && this.#play.session.status !== 'playing') this.#review();
      else view.onKey(key);
    } else {
      this.#unconfirmed = undefined;
      const place = viewport.placeAt(input.x, input.y);
      if (this.#play.session.paused) this.#play.setPaused(false);
      else if (place) view.onClick(place, input);
    }
  }

  #review(): void {
    const replay = new Replay(this.#play.session.record());
    this.#screen.scene = new ReplayScene(this.#screen, replay, this).atFirstGuess();
  }

  #confirm(key: string, discard: () => unknown): void {
    const { session, game } = this.#play;
    const asks =
      session.status === 'playing' &&
      game.moves.length >= WORTH_ASKING &&
      key !== this.#unconfirmed;
    this.#unconfirmed = asks ? key : undefined;
    if (asks) this.#play.message = `Press ${key} again to give up this game.`;
    else discard();
  }
}
