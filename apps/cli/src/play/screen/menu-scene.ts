import { MENU_FOOTER, menuEntries, type MenuEntry } from '../menu.ts';
import { GameScene } from './game-scene.ts';
import { asArrow, type Input } from './input.ts';
import type { Scene, Screen, Size } from './screen.ts';
import { centred, legendLines, styled } from './style.ts';

const WIDTH = 48;

export class MenuScene implements Scene {
  readonly #screen: Screen;
  readonly #entries: MenuEntry[];
  #chosen = 0;
  /** The line of the screen that each entry was last drawn on. */
  #lines: number[] = [];

  constructor(screen: Screen) {
    this.#screen = screen;
    this.#entries = menuEntries(screen.warn);
  }

  draw({ width, height }: Size): string[] {
    const indent = ' '.repeat(Math.max(0, (width - WIDTH) >> 1));
    const lines = ['', centred(styled('tilegames', { bold: true, fore: 68 }), width)];
    const places = this.#entries.map(({ group, label, detail }, n) => {
      if (group !== this.#entries[n - 1]?.group)
        lines.push('', indent + styled(group, { bold: true }));
      const isChosen = n === this.#chosen;
      const text = `${isChosen ? '>' : ' '} ${n + 1}  ${label.padEnd(14)}${detail}`.padEnd(WIDTH);
      return lines.push(indent + styled(text, { inverse: isChosen })) - 1;
    });
    const legend = legendLines(
      [
        ['↓↑/jk', 'choose'],
        ['enter', 'play'],
        ['q', 'quit'],
      ],
      width,
    );
    lines.push('', ...legend, centred(styled(MENU_FOOTER, { dim: true }), width));

    const scrolled = Math.max(0, places[this.#chosen]! - height + 1);
    this.#lines = places.map((line) => line - scrolled);
    return lines.slice(scrolled);
  }

  handle(input: Input): void {
    if (!('key' in input)) {
      this.#open(this.#lines.indexOf(input.y));
      return;
    }
    const key = asArrow(input.key).toLowerCase();
    const count = this.#entries.length;
    if (key === 'q' || key === 'escape') this.#screen.quit();
    else if (key === 'up') this.#chosen = (this.#chosen + count - 1) % count;
    else if (key === 'down') this.#chosen = (this.#chosen + 1) % count;
    else this.#open(key === 'enter' || key === 'space' ? this.#chosen : Number(key) - 1);
  }

  #open(index: number): void {
    const screen = this.#screen;
    const play = this.#entries[index]?.open(screen.warn);
    if (!play) return;
    screen.scene = new GameScene(screen, play, () => {
      play.close();
      screen.scene = new MenuScene(screen);
    });
  }
}
