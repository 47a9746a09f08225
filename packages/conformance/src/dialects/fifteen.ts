import { linesLike, type Script, type View } from '../script.ts';
import type { Transcript } from '@tilegames/transcript';

/** Reads a transcript of `fifteen` in which each tile is on a line of its own. */
export function readFifteen({ args, dialogue }: Transcript): Script {
  const steps = dialogue.slice(1).flatMap(({ output }, turn) => {
    // An illegal move changes nothing.
    if (output.includes('Illegal move.')) return [];
    return {
      move: { action: 'slide', tile: Number(dialogue[turn]!.input) } as const,
      view: readView(output),
    };
  });
  return {
    setup: { game: 'fifteen', options: { rules: 'assignment', size: args[0]! } },
    start: readView(dialogue[0]!.output),
    steps,
  };
}

function readView(output: string): View {
  return {
    status: output.includes('win!') ? 'won' : 'playing',
    board: linesLike(output, /^[\d_]+( [\d_]+)+$/),
  };
}
