import { entryOf, titleOf } from '../games.ts';
import type { Play } from '../play.ts';
import type { BoardView, Legend } from './board-view.ts';
import type { Size } from './screen.ts';
import { centred, flow, legendLines, styled, widthOf } from './style.ts';
import { Viewport } from './viewport.ts';

/** Kept free whether or not there is a message, so that the board never jumps. */
const MESSAGE_LINES = 3;
/** A screen with more lines than this has some to spare. */
export const TALL = 26;

/** A game laid out on the screen: the status, the board, a message and the key legend. */
export class Page {
  readonly view: BoardView;
  readonly viewport: Viewport;
  readonly #play: Play;

  constructor(play: Play) {
    this.#play = play;
    this.view = entryOf(play).view(play);
    this.viewport = new Viewport(this.view);
  }

  /** @param strip A line to go between the status and the board. */
  draw({ width, height }: Size, message: string, legend: Legend, strip?: string): string[] {
    const { counter, timer, session } = this.#play;
    const figures = `${counter}   ${timer}`;
    const full = `${styled(titleOf(this.#play), { bold: true })}   ${figures}`;
    const status = centred(widthOf(full) <= width ? full : figures, width);

    // A tile's name, such as (3, 5), stays on one line.
    const said = message
      .split('\n')
      .flatMap((line) => flow(line.split(/(?<!\(\d+,) /), ' ', Math.min(width, 100)))
      .map((line) => centred(styled(line, { bold: session.status !== 'playing' }), width));
    const scale = flow(this.view.scale ?? [], ' ', width).map((line) => centred(line, width));

    // On a small screen the board comes first. A long message takes the legend's lines, all but one,
    // and after those some of the board's, rather than being cut.
    const keys = legendLines(legend, width).slice(0, Math.max(1, Math.floor(height / 5)));
    const usual = Math.min(MESSAGE_LINES, Math.floor(height / 6)) + keys.length;
    const reserved = Math.max(usual, Math.min(scale.length + said.length + 1, height >> 1));
    const top = strip === undefined ? [status] : [status, strip];
    const head = height > TALL ? ['', ...top, ''] : top;
    const board = this.viewport.draw(
      { width, height: height - head.length - reserved },
      head.length,
    );
    if (session.paused)
      board.fill('').splice(board.length >> 1, 1, centred('Paused. Press p to go on.', width));

    const free = height - head.length - board.length - keys.length;
    const below = [...(scale.length === 0 && said.length < free ? [''] : scale), ...said];
    const blank = Math.max(0, Math.min(free, MESSAGE_LINES + 1) - below.length);
    return [...head, ...board, ...below, ...Array<string>(blank).fill(''), ...keys];
  }
}
