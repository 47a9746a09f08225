import { linesLike, type Move, type Script, type View } from '../script.ts';
import type { Transcript } from '@tilegames/transcript';

/** Reads a transcript of `tilegames mines play --plain`, in which each flag has a value. */
export function readPlain({ args, dialogue }: Transcript): Script {
  const flags = args.join(' ').matchAll(/--([a-z-]+) (?!--)(\S+)/g);
  return {
    setup: {
      game: 'mines',
      options: Object.fromEntries([...flags].map(([, name, value]) => [name!, value!])),
    },
    start: readPlainView(dialogue[0]!.output),
    steps: dialogue.slice(1).map(({ output }, turn) => ({
      move: readMove(dialogue[turn]!.input),
      view: readPlainView(output),
    })),
  };
}

function readMove(input: string): Move {
  const action = /[a-z]+/.exec(input)?.[0] ?? 'reveal';
  const [row, col] = (input.match(/\d+/g) ?? []).map((label) => Number(label) - 1);
  return (row === undefined ? { action } : { action, row, col }) as Move;
}

/** The board in what `--plain` printed. Its other lines, with their times and scores, are free. */
export function readPlainView(output: string): View {
  const [labels = '', ...rows] = linesLike(output, /^\d+( [\d.#!?*@x]+)*$/);
  const board = [...rows.map((row) => row.replaceAll('.', '0')), labels];
  if (output.includes('You won')) return { status: 'won', board };
  if (output.includes('You hit a mine')) return { status: 'lost', board };
  return { status: 'playing', board, minesLeft: Number(/Mines left: (-?\d+)/.exec(output)?.[1]) };
}
