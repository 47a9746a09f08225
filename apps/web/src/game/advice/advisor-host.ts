// An advisor gives an element what plain play does not need: hints, the ending, the review, films,
// a page's own keys and the tiles' slots. It is in the solver's file, which is fetched at first need.
import type { Game, GameRecord, Session } from '@tilegames/engine';
import type { html, ReactiveController, ReactiveElement } from 'lit';
import type { icon } from '../drawing/frame.ts';
import type { Gameplay } from '../gameplay.ts';
import type { Notice } from '../drawing/notice.ts';
import type { Sheets } from '../drawing/sheets.ts';
import type { GivenKeys, KeyTable } from '../input/keys.ts';
import type { Mode } from '../storage/dealer.ts';
import type { Standings } from '../storage/standings.ts';
import type { TextValues } from '../texts.ts';
import type { TileGrid } from '../drawing/tile-grid.ts';

/** An element, as its advisor sees it. */
export interface Advised<G extends Game> extends ReactiveElement {
  readonly controls: string | undefined;
  readonly readonly: boolean;
  readonly fit: boolean;
  readonly keys: GivenKeys | undefined;
  readonly autoplay: boolean;
  readonly loop: boolean;
  readonly speed: number | undefined;
  /** @internal */
  readonly mode: Mode;
  /** @internal */
  readonly film: string | GameRecord | undefined;
  /** @internal */
  readonly keyTable: KeyTable;
  /** @internal */
  readonly gameplay: Gameplay<G>;
  /** @internal */
  readonly notice: Notice;
  /** @internal */
  readonly sheets: Sheets;
  text(key: string, values?: TextValues, english?: Readonly<Record<string, string>>): string;
  newGame(): void;
}

/**
 * What an advisor draws with. The element passes these in, because the advisor's file does not bundle
 * Lit: that would be a second copy to download, and the file also runs as a worker, which has no DOM.
 */
export interface TemplateTools {
  readonly html: typeof html;
  readonly icon: typeof icon;
}

/** All that an advisor may ask of its element. It comes in the advisor's file. */
export class AdvisorHost<G extends Game> implements TemplateTools {
  readonly element: Advised<G>;
  readonly html: typeof html;
  readonly icon: typeof icon;
  /** While a review plays, its verdicts come too fast for a screen reader. */
  isQuiet = false;

  constructor(element: Advised<G>, tools: TemplateTools) {
    this.element = element;
    this.html = tools.html;
    this.icon = tools.icon;
  }

  /** The game being played. It may be another after every `await`. */
  session(): Session<G> | undefined {
    return this.element.gameplay.session();
  }

  /** The board of that game. */
  grid(): TileGrid {
    return this.element.gameplay.grid!;
  }

  /** What its keys in storage start with, if it has any. */
  prefix(): string | undefined {
    return this.element.gameplay.dealer.prefix;
  }

  /** A text in the element's language. `english` has the advisor's own texts, if it brings any. */
  text(key: string, values?: TextValues, english?: Readonly<Record<string, string>>): string {
    return this.element.text(key, values, english);
  }

  /** Changes the line under the board, and has a screen reader say it, or `announcement` in its place. */
  say(message: string, announcement?: string): void {
    this.element.notice.say(message, this.isQuiet ? '' : announcement);
  }

  /** Draws what is around the board again, and saves the game if it has changed. */
  redraw(): void {
    this.element.requestUpdate();
  }

  /** Draws every tile again: those of `playback` until the next call or move, or else the game's. */
  show(playback?: Session<G>): void {
    this.element.gameplay.show(playback);
  }

  addStyles(css: string): void {
    this.element.sheets.add(css);
  }
}

/** What every game's element may ask of its advisor. */
export interface GameAdvisor extends ReactiveController {
  hint(): Promise<void>;
  /** Comments on a game that is over. */
  conclude(): Promise<void>;
  seek(moves: number | undefined): Promise<void>;
  /** The usual keys, with the element's `keys` in their place. Throws if those are bad. */
  keysWith(usual: KeyTable): KeyTable;
  /** Throws a `TileGamesError` if `keys` or `speed` is bad. */
  checkOptions(usualKeys: KeyTable): void;
  /** Loads a record, given as itself or by its URL, and shows it as a film. */
  openFilm(source: string | GameRecord): Promise<void>;
  /** Plays or pauses the film or the review on show, and says whether there is one. */
  setPlaying(playing: boolean): boolean;
  standings(): Standings | undefined;
  /** What goes under the board, after the message. */
  render(): unknown;
}
