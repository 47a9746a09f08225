#!/usr/bin/env node
import { playFifteen } from '../exact/fifteen.ts';
import { logToFile } from '../stdio/log-file.ts';
import { runDialogue } from '../stdio/run.ts';
import { isTerminal } from '../stdio/terminal.ts';

runDialogue('fifteen', (io) =>
  playFifteen(io, {
    args: process.argv.slice(2),
    log: logToFile('log.txt', io),
    onTerminal: isTerminal(1),
  }),
);
