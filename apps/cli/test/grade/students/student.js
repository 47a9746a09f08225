// Runs a test program as a process: node student.js mine-sweeper|fifteen SWITCHES [ARG...]
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { readerOf } from './input.js';

const [name, switches, ...args] = process.argv.slice(2);
const { play } = await import(`./${name}.js`);
const print = (text) => writeFileSync(1, text);

const read = readerOf(readFileSync(0, 'utf8'), (quits) => {
  if (quits) process.exit(1);
  // As with a scanf whose result nobody checks, the end of the input is a loop without end.
  for (;;) print('Try again: '.repeat(1000));
});

// It appends, so that a log left over from another case would show.
const log = (text) => appendFileSync('log.txt', text);
process.exitCode = play({ args, read, print, log }, switches);
