#!/usr/bin/env node
import { playMineSweeper } from '../exact/mine-sweeper.ts';
import { runDialogue } from '../stdio/run.ts';

runDialogue('mine_sweeper.out', (io) =>
  playMineSweeper(io, {
    args: process.argv.slice(2),
    rand: process.env.TILEGAMES_RAND,
    now: Date.now(),
  }),
);
