import type { ReactiveController, ReactiveElement } from 'lit';

/** The width of the notes in `ending.css`, with their gap, in ems. */
const NOTES_EMS = 19;

/**
 * Under `fit`, whatever comes under the board takes its room from the tiles. So where the box is
 * wide enough, this puts the message, the ending and the review beside the frame instead.
 */
export class NotesPlace implements ReactiveController {
  readonly #host: ReactiveElement & { readonly fit: boolean };
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#place()));

  constructor(host: ReactiveElement & { readonly fit: boolean }) {
    this.#host = host;
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Notes that are being read stay where they are, even if they have made the frame narrower. */
  hostUpdate(): void {
    if (!this.#notes?.matches(':not(.aside):has(> :not([hidden]))')) this.#place();
  }

  get #notes(): Element | null {
    return this.#host.renderRoot.querySelector('#notes');
  }

  #place(): void {
    const host = this.#host;
    const notes = this.#notes;
    if (!notes) return;
    const frame = notes.parentElement!;
    const hasRoom = (): boolean =>
      host.getBoundingClientRect().right - frame.getBoundingClientRect().right >=
      NOTES_EMS * parseFloat(getComputedStyle(frame).fontSize);
    notes.classList.toggle('aside', host.fit && hasRoom());
  }
}
