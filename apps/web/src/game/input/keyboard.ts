import type { Game } from '@tilegames/engine';
import { listedAs, toolsOnOffer, type Controlled } from './controls.ts';
import { actionOf } from './keys.ts';

/** An element, as its keyboard sees it. */
export interface Keyed<G extends Game> extends Controlled<G>, Pick<HTMLElement, 'contains'> {
  /** Makes the move that an action stands for at a tile, and says whether it stands for one. */
  onKey(action: string, index: number, shifted: boolean): boolean;
}

/** The keys that the browser itself acts on, in a button and in the slider. */
const NATIVE: Readonly<Partial<Record<string, RegExp>>> = {
  button: /^( |Enter)$/,
  input: /^(Arrow|Page|Home|End)/,
};

/**
 * Listens to an element's keys. It gives each to the button that has it, or else to the board. The
 * page, which may turn its slides by the same keys, hears nothing of one that was used, down or up.
 */
export class Keyboard<G extends Game> implements EventListenerObject {
  readonly #element: Keyed<G>;
  /** The keys that are down, and were used. */
  readonly #used = new Set<string>();

  constructor(element: Keyed<G>) {
    this.#element = element;
  }

  handleEvent(event: KeyboardEvent): void {
    const { type, code } = event;
    if (type === 'keydown') {
      if (this.#use(event)) this.#used.add(code);
      else this.#used.delete(code);
    }
    if (this.#used.has(code)) event.stopPropagation();
    if (type === 'keyup') this.#used.delete(code);
  }

  #use(event: KeyboardEvent): boolean {
    const target = event.composedPath()[0] as Element;
    const isOurs = !this.#element.contains(target);
    if (isOurs && event.defaultPrevented) return true;
    if (event.altKey) return false;
    if (NATIVE[target.localName]?.test(event.key)) return isOurs;
    // The page may have put a field in a slot, and a field needs its keys.
    if (!target.matches('button, [role=gridcell]') || !this.#act(event)) return false;
    event.preventDefault();
    return true;
  }

  #act(event: KeyboardEvent): boolean {
    const element = this.#element;
    const { gameplay } = element;
    if (!gameplay.progress()) return false;
    const action = actionOf(element.keyTable, event);
    const tool = toolsOnOffer(element).find((each) => listedAs(each) === action);
    if (tool && !tool.disabled) tool.act();
    if (tool || gameplay.isCovered) return !!tool;

    const grid = gameplay.grid!;
    const pointed = /^\S$/.test(event.key) ? grid.pointed : undefined;
    const isMove =
      action &&
      !gameplay.isReadonly &&
      element.onKey(action, pointed ?? grid.cursor, event.shiftKey);
    if (!isMove && !grid.navigate(action ?? event.key, event.ctrlKey)) return false;
    grid.focus();
    // The tile under the mouse must stay under it.
    if (!isMove || pointed === undefined) grid.scrollToCursor();
    return true;
  }
}
