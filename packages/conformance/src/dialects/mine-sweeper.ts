import { linesLike, type Script, type View } from '../script.ts';
import type { Transcript } from '@tilegames/transcript';

const ACTIONS = new Map<string, 'reveal' | 'flag' | 'question'>([
  ['Reveal', 'reveal'],
  ['Mark', 'flag'],
  ['UnMark', 'flag'],
  ['Question', 'question'],
  ['UnQuestion', 'question'],
]);

/** Reads a transcript of `mine_sweeper.out` in which each answer is on a line of its own. */
export function readMineSweeper({ args, dialogue }: Transcript): Script {
  const [rows = '', cols = '', mines = '', seed = ''] = args;
  const start = readView(dialogue[0]!.output);
  const steps: Script['steps'][number][] = [];

  dialogue.forEach(({ output, input }, turn) => {
    const chosen = new RegExp(`^${Number(input)}\\. (\\w+)$`, 'm').exec(output)?.[1];
    const action = ACTIONS.get(chosen ?? '');
    // A cancel, or a tile off the board, changes nothing.
    if (!action) return;
    const [row = 0, col = 0] = dialogue[turn - 1]!.input.split(' ').map(Number);
    const view = readView(dialogue[turn + 1]!.output);
    const before = steps.at(-1)?.view ?? start;
    steps.push({
      move: { action, row, col },
      view: view.status === 'playing' ? view : judged(view, before, row, col),
    });
  });
  return {
    setup: { game: 'mines', options: { rules: 'assignment', rows, cols, mines, seed } },
    start,
    steps,
  };
}

function readView(output: string): View {
  const board = linesLike(output, /^\d+( [\d#!?*]+)*$/);
  const minesLeft = /There are (-?\d+) mines left/.exec(output)?.[1];
  if (minesLeft) return { status: 'playing', board, minesLeft: Number(minesLeft) };
  return { status: output.includes('You Won') ? 'won' : 'lost', board };
}

/** The last board prints every mine as `*`. Other front ends also show which flags were right. */
function judged({ status, board }: View, before: View, lastRow: number, lastCol: number): View {
  const rows = board.slice(0, -1).map((line, n) => {
    const [label, ...tiles] = line.split(' ');
    const earlier = before.board[n]!.split(' ').slice(1);
    const shown = tiles.map((tile, col) => {
      const flagged = earlier[col] === '!';
      if (tile !== '*') return flagged ? 'x' : tile;
      if (flagged || status === 'won') return '!';
      return Number(label) === lastRow && col === lastCol ? '@' : '*';
    });
    return [label, ...shown].join(' ');
  });
  return { status, board: [...rows, board.at(-1)!] };
}
