// What the tests of running need from the machine that they are on.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../programs.ts';

/** Passes on whether a need is met, and says aloud which tests do not run if it is not. */
export function needs(isMet, what, tests) {
  if (!isMet) console.warn(`The tests of ${tests} did not run: they need ${what}.`);
  return isMet;
}

export const works = (program, ...args) => spawnSync(program, args).status === 0;

export const onLinux = process.platform === 'linux';

/** Gives the path of the program. */
export function compile(source, ...flags) {
  const program = join(scratch(), 'a.out');
  const headers = ['stdio', 'stdlib', 'string', 'unistd'].map((name) => `#include <${name}.h>\n`);
  execFileSync('cc', ['-w', ...flags, '-o', program, '-x', 'c', '-'], {
    input: headers.join('') + source,
  });
  return program;
}

/** A zombie, which an init that never reaps leaves for ever, does not count. */
export function isAlive(text) {
  const pid = Number(text);
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}
