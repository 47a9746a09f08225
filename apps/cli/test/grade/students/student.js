// Runs a test program as a process: node student.js mine-sweeper|fifteen MISTAKE|none [ARG...]
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

const [name, mistake, ...args] = process.argv.slice(2);
const { play } = await import(`./${name}.js`);
const words = readFileSync(0, 'utf8').split(/\s+/).filter(Boolean);
const print = (text) => writeFileSync(1, text);

function readInteger() {
  // As with a scanf whose result nobody checks, the end of the input is a loop without end.
  while (words.length === 0) print('Try again: '.repeat(1000));
  return Number(words.shift());
}

// It appends, so that a log left over from another case would show.
const log = (text) => appendFileSync('log.txt', text);
process.exitCode = play({ args, readInteger, print, log }, mistake);
