// An advisor gives an element what takes a solver, such as hints. It comes in a file of its own,
// which the element fetches the first time that it is needed.
import type { Game, Session } from '@tilegames/engine';
import type { TextValues } from './texts.ts';
import type { TileGrid } from './tile-grid.ts';

/** All that an advisor may ask of its element. */
export interface AdvisorHost<G extends Game> {
  /** The game being played. It may be another after every `await`. */
  session(): Session<G> | undefined;
  /** The board of that game. */
  grid(): TileGrid;
  /** Makes a move as the player would, and says whether it was allowed. */
  play(move: G['moves'][number]): boolean;
  /** A text in the element's language. `english` has the advisor's own texts, if it brings any. */
  text(key: string, values?: TextValues, english?: Readonly<Record<string, string>>): string;
  /** The line under the board. */
  message(): string;
  /** Changes that line, and has a screen reader say it, or `announcement` in its place. */
  say(message: string, announcement?: string): void;
  /** Draws the buttons again, after a change in what the advisor is doing. */
  redraw(): void;
  /** Draws every tile again, after a change that was no move. */
  repaint(): void;
  addStyles(css: string): void;
  isOnPage(): boolean;
  hasFocus(): boolean;
}
