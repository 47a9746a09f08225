import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, TestRunner } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

/** The built file behind one of the package's bins. */
export const pathOf = (program) => join(import.meta.dirname, '..', manifest.bin[program]);

/** Ends a test that cannot work on Windows, and says aloud that it did not run. */
export function needsUnix(what) {
  if (process.platform !== 'win32') return;
  const { name, context } = TestRunner.getCurrentTest();
  console.warn(`The test "${name}" did not run: it needs ${what}.`);
  context.skip();
}

/** An empty folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'tilegames-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The environment of a test's program: the developer's own settings are left out. */
export function environment(env) {
  const own = /^(TILEGAMES_.*|NO_COLOR|FORCE_COLOR|CI|NODE_EXTRA_CA_CERTS)$/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !own.test(name))),
    ...env,
  };
}

/** A command running on pipes. Its output so far is in `stdout` and `stderr`. */
export class Piped {
  stdout = '';
  stderr = '';
  #ended = false;
  #wake = () => undefined;

  constructor(command, args, { cwd = scratch(), env, ...options } = {}) {
    this.cwd = cwd;
    this.child = spawn(command, args, {
      cwd,
      env: environment({ TILEGAMES_HOME: join(cwd, 'home'), ...env }),
      ...options,
    });
    // A program may well end without reading all of its input.
    this.child.stdin.on('error', () => undefined);
    for (const stream of ['stdout', 'stderr']) {
      this.child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
        this.#wake();
      });
    }
    this.done = once(this.child, 'close').then(([exitCode, signal]) => {
      this.#ended = true;
      this.#wake();
      return { stdout: this.stdout, stderr: this.stderr, exitCode, signal, cwd };
    });
    onTestFinished(() => void this.child.kill('SIGKILL'));
  }

  /** Waits until the output so far passes `test`, or the program has ended. */
  async until(test) {
    while (!test(this.stdout) && !this.#ended) await new Promise((wake) => (this.#wake = wake));
  }

  finish(input = '') {
    this.child.stdin.end(input);
    return this.done;
  }
}

export const start = (program, args, options) =>
  new Piped(process.execPath, [pathOf(program), ...args], options);

export const run = (program, args, { input, ...options } = {}) =>
  start(program, args, options).finish(input);

/** Runs a line of bash in which `$0` is the program. */
export function shell(program, line, options) {
  needsUnix('bash');
  return new Piped('bash', ['-c', line, pathOf(program)], options).finish();
}
