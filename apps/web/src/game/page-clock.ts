import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Time that passes only while an element is on a page that can be seen, and an alarm on it. */
export class PageClock implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #onChange: (running: boolean) => void;
  /** The document that is listened to. An element can be moved to another. */
  #page: Document | undefined;
  #passed = 0;
  #since: number | undefined;
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveControllerHost & Element, onChange: (running: boolean) => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  readonly now = (): number =>
    this.#passed + (this.#since === undefined ? 0 : performance.now() - this.#since);

  /** Sets the alarm, in place of any earlier one. Stopping the clock clears it. */
  after(ms: number, ring: () => void): void {
    clearTimeout(this.#alarm);
    if (this.#since !== undefined) this.#alarm = setTimeout(ring, ms);
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#page.addEventListener('visibilitychange', this.#follow);
    this.#follow();
  }

  hostDisconnected(): void {
    this.#page?.removeEventListener('visibilitychange', this.#follow);
    this.#follow();
  }

  readonly #follow = (): void => {
    const running = this.#host.isConnected && !this.#host.ownerDocument.hidden;
    this.#passed = this.now();
    this.#since = running ? performance.now() : undefined;
    clearTimeout(this.#alarm);
    this.#onChange(running);
  };
}
