import { playMineSweeper } from '../../../exact/mine-sweeper.ts';
import type { Assignment } from '../assignment.ts';
import { player, randomGame } from './games.ts';
import { judgeMines } from './judge.ts';

export const MINE_SWEEPER: Assignment = {
  suite: 'mine_sweeper',
  program: 'mine_sweeper.out',
  reference: (io, { args, rand }) => playMineSweeper(io, { args, rand, now: 0 }),
  judge: judgeMines,
  pauses: () => 0,
  randomGame,
  player,
  ruleOf: (output) => (output.endsWith('Won!!\n') ? 'win' : 'lose'),
};
