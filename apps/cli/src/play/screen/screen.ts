import { constants } from 'node:os';
import { writeAll } from '@tilegames/console/blocking';
import { warn } from '@tilegames/console/trouble';
import { isTerminal, releaseClosedTerminal } from '../../stdio/terminal.ts';
import { HAS_JOB_CONTROL, hasMouse, writesOf } from '../../system.ts';
import { readInputs, type Input } from './input.ts';
import { widthOf } from './style.ts';

// Reports in SGR form. To ask for them in vain would only keep the user from selecting text.
const MOUSE = hasMouse() ? '\x1b[?1000h\x1b[?1006h' : '';
// The alternate screen, no cursor and no wrapping.
const ENTER = `\x1b[?1049h\x1b[?25l\x1b[?7l${MOUSE}`;
const LEAVE = '\x1b[m\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l';
const TICK_MS = 100;
/** How long an Escape waits to see whether it starts a sequence. */
const ESCAPE_MS = 50;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What is on the screen: the menu, a game or a replay. */
export interface Scene {
  draw(size: Size): string[];
  handle(input: Input): void;
  /** Called ten times a second. */
  tick?(): void;
  /** Called before the process is stopped by Ctrl-Z. */
  suspend?(): void;
  /** Called on every way out. Gives a line to leave in the terminal. */
  close?(): string;
}

/** The whole terminal, taken over for a scene, and given back as it was however the process ends. */
export class Screen {
  scene: Scene | undefined;
  /** Scenes show the latest, and all are printed on the way out. */
  readonly warnings: string[] = [];
  /** The lines as they were last sent. */
  #shown: string[] = [];
  #unread = '';
  #escapeTimer: NodeJS.Timeout | undefined;
  #active = false;

  constructor() {
    process.on('exit', () => this.#close());
  }

  readonly warn = (message: string): void => {
    if (!this.warnings.includes(message)) this.warnings.push(message);
  };

  start(scene: Scene): void {
    this.scene = scene;
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
      process.on(signal, () => this.#exitBy(signal));
    }
    process.on('SIGTSTP', () => this.#suspend());
    process.on('SIGCONT', () => this.#enter());
    process.stdout.on('resize', () => this.#enter());
    process.stdin
      .setEncoding('latin1')
      .on('data', (text: string) => this.#read(text))
      .on('end', () => this.#exitBy('SIGHUP'))
      .on('error', () => this.#exitBy('SIGHUP'));
    setInterval(() => {
      this.scene?.tick?.();
      this.paint();
    }, TICK_MS);
    this.#enter();
  }

  quit(): never {
    process.exit(0);
  }

  #exitBy(signal: NodeJS.Signals): never {
    process.exit(128 + constants.signals[signal]);
  }

  #enter(): void {
    process.stdin.setRawMode(true);
    if (!this.#active) send(ENTER);
    this.#active = true;
    this.#shown = [];
    this.paint();
  }

  #leave(): void {
    if (!this.#active) return;
    this.#active = false;
    send(LEAVE);
    if (isTerminal(0)) process.stdin.setRawMode(false);
  }

  #suspend(): void {
    this.scene?.suspend?.();
    this.#leave();
    process.kill(process.pid, 'SIGSTOP');
  }

  #close(): void {
    this.#leave();
    const parting = this.scene?.close?.();
    if (parting) send(`${parting}\n`);
    process.stderr.on('error', () => undefined);
    this.warnings.forEach(warn);
    releaseClosedTerminal();
  }

  #read(text: string): void {
    clearTimeout(this.#escapeTimer);
    const { inputs, rest } = readInputs(this.#unread + text);
    this.#unread = rest;
    if (rest === '\x1b') {
      this.#escapeTimer = setTimeout(() => {
        this.#unread = '';
        this.#handle([{ key: 'escape' }]);
      }, ESCAPE_MS);
    }
    this.#handle(inputs);
  }

  #handle(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const key = 'key' in input ? input.key : '';
      if (key === 'ctrl+c') this.#exitBy('SIGINT');
      else if (key === 'ctrl+d') this.quit();
      else if (key === 'ctrl+z' && HAS_JOB_CONTROL) process.kill(0, 'SIGTSTP');
      else if (key === 'ctrl+l') this.#shown = [];
      else this.scene?.handle(input);
    }
    this.paint();
  }

  /** Sends only the lines that differ, each over the old one, so that nothing flickers. */
  paint(): void {
    if (!this.#active || !this.scene) return;
    const size = { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
    const drawn = this.scene.draw(size);
    const lines = Array.from({ length: size.height }, (_, row) => drawn[row] ?? '');
    const changes = lines.map((line, row) => {
      if (line === this.#shown[row]) return '';
      // With the cursor on the last column, erasing would take that column too.
      return `\x1b[${row + 1}H${line}${widthOf(line) < size.width ? '\x1b[K' : ''}`;
    });
    this.#shown = lines;
    if (changes.some(Boolean)) send(changes.join(''));
  }
}

function send(text: string): void {
  try {
    for (const piece of writesOf(text)) writeAll(1, Buffer.from(piece));
  } catch {
    // The terminal has been closed, and its hang-up is on the way.
  }
}
