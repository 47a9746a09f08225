// An advisor gives an element what play itself does not need: hints, the ending and the review. It
// comes in a file of its own, which the element fetches the first time that it is needed.
import type { Game, Session } from '@tilegames/engine';
import type { html, ReactiveController, ReactiveElement } from 'lit';
import type { icon } from './frame.ts';
import type { Standings } from './standings.ts';
import type { TextValues } from './texts.ts';
import type { TileGrid } from './tile-grid.ts';

/** All that an advisor may ask of its element. */
export interface AdvisorHost<G extends Game> {
  readonly element: ReactiveElement & {
    readonly controls: string | undefined;
    readonly readonly: boolean;
    readonly fit: boolean;
    newGame(): void;
  };
  /** The advisor's file has no Lit of its own, since it is a worker too. */
  readonly html: typeof html;
  readonly icon: typeof icon;
  /** The game being played. It may be another after every `await`. */
  session(): Session<G> | undefined;
  /** The board of that game. */
  grid(): TileGrid;
  /** What its keys in storage start with, if it has any. */
  prefix(): string | undefined;
  /** A text in the element's language. `english` has the advisor's own texts, if it brings any. */
  text(key: string, values?: TextValues, english?: Readonly<Record<string, string>>): string;
  /** Changes the line under the board, and has a screen reader say it, or `announcement` in its place. */
  say(message: string, announcement?: string): void;
  /** Draws what is around the board again, and saves the game if it has changed. */
  redraw(): void;
  /** Draws every tile again: those of `playback` until the next call or move, or else the game's. */
  show(playback?: Session<G>): void;
  addStyles(css: string): void;
}

/** What every game's element may ask of its advisor. */
export interface GameAdvisor extends ReactiveController {
  hint(): Promise<void>;
  /** Comments on a game that is over. */
  conclude(): Promise<void>;
  seek(moves: number | undefined): Promise<void>;
  standings(): Standings | undefined;
  /** What goes under the board, after the message. */
  render(): unknown;
}
