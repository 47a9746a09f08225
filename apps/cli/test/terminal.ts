import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { environment, needsUnix, pathOf, scratch } from './programs.ts';

/**
 * A real pseudo-terminal with a screen behind it. It runs a line of bash, in which `$0` is the
 * program, or else a list of words.
 */
export class Terminal {
  /** Every byte that came out. */
  raw = '';

  constructor(program, line, { cwd = scratch(), env, cols = 80, rows = 24 } = {}) {
    if (!Array.isArray(line)) needsUnix('bash');
    this.cwd = cwd;
    this.xterm = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    const [file, ...args] = Array.isArray(line) ? line : ['bash', '-c', line, pathOf(program)];
    this.pty = spawn(file, args, {
      name: 'xterm-256color',
      env: environment({ TILEGAMES_HOME: join(cwd, 'home'), ...env }),
      cwd,
      cols,
      rows,
    });
    this.pty.onData((data) => {
      this.raw += data;
      this.xterm.write(data);
    });
    this.exited = new Promise((resolve) => this.pty.onExit(resolve));
    onTestFinished(async () => {
      // The whole group, so that no game is left to save itself into a folder that is being removed.
      try {
        if (process.platform === 'win32') this.pty.kill();
        else process.kill(-this.pty.pid, 'SIGKILL');
      } catch {
        // It has ended by itself.
      }
      await this.exited;
    });
  }

  get lines() {
    const buffer = this.xterm.buffer.active;
    const line = (_, row) =>
      buffer
        .getLine(buffer.viewportY + row)
        .translateToString()
        .trimEnd();
    return Array.from({ length: this.xterm.rows }, line);
  }

  get screen() {
    return this.lines.join('\n').trimEnd();
  }

  async shows(text) {
    await expect.poll(() => this.screen, { interval: 10 }).toMatch(text);
  }

  /** Presses and releases a mouse button, at a position counted from 0. */
  click(x, y, button = 0) {
    this.type(['M', 'm'].map((end) => `\x1b[<${button};${x + 1};${y + 1}${end}`).join(''));
  }

  resize(cols, rows) {
    this.xterm.resize(cols, rows);
    this.pty.resize(cols, rows);
  }

  type(keys) {
    this.pty.write(keys);
  }
}
