import { entryOf, titleOf } from '../games.ts';
import type { Play } from '../play.ts';
import type { BoardView, Legend } from './board-view.ts';
import type { Size } from './screen.ts';
import { centred, flow, legendLines, styled, widthOf } from './style.ts';
import { Viewport } from './viewport.ts';

/** Kept free whether or not there is a message, so that the board never jumps. */
const MESSAGE_LINES = 3;
/** A screen with more lines than this has some to spare. */
const TALL = 26;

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

  draw({ width, height }: Size, message: string, legend: Legend): string[] {
    const { counter, timer, session } = this.#play;
    const figures = `${counter}   ${timer}`;
    const full = `${styled(titleOf(this.#play), { bold: true })}   ${figures}`;
    const status = centred(widthOf(full) <= width ? full : figures, width);

    // On a small screen the board comes first.
    const keys = legendLines(legend, width).slice(0, Math.max(1, Math.floor(height / 5)));
    const reserved = Math.min(MESSAGE_LINES, Math.floor(height / 6));
    const head = height > TALL ? ['', status, ''] : [status];
    const board = this.viewport.draw(
      { width, height: height - head.length - reserved - keys.length },
      head.length,
    );
    if (session.paused)
      board.fill('').splice(board.length >> 1, 1, centred('Paused. Press p to go on.', width));

    const free = height - head.length - board.length - keys.length;
    // A tile's name, such as (3, 5), stays on one line.
    const said = flow(message.split(/(?<!\(\d+,) /), ' ', Math.min(width, 100)).map((line) =>
      centred(styled(line, { bold: session.status !== 'playing' }), width),
    );
    const below = [...(said.length < free ? [''] : []), ...said];
    const room = Math.min(free, Math.max(below.length, MESSAGE_LINES + 1));
    // A long message takes the legend's lines, rather than being cut.
    const lines = [
      ...head,
      ...board,
      ...below,
      ...Array<string>(Math.max(0, room - below.length)).fill(''),
    ];
    return [...lines, ...keys];
  }
}
