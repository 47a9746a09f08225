// Another rand gives a seed another layout, on which a case's moves would show nothing.
// So the case keeps its layout, and gets the seed that gives that layout instead.
import { outputOf } from '@tilegames/conformance';
import type { Case } from '@tilegames/grader';
import { draw, readPlaced, type MinesCase, type Way } from './placement.ts';

const MAX_LAYOUTS = 5000;
/** A layout is missed once in e^20 searches. */
const TRIES_PER_LAYOUT = 20;

/** The same game for a program with this way, if a seed for it can be found. */
export function reseed(testCase: Case, way: Way): MinesCase | undefined {
  const wanted = new Set(readPlaced(outputOf(testCase)));
  if (wanted.size === 0) return undefined;
  const board = testCase.args.slice(0, 3);
  const layouts = choose(Number(board[0]) * Number(board[1]), wanted.size);
  if (layouts > MAX_LAYOUTS) return undefined;

  for (let tries = 1; tries <= TRIES_PER_LAYOUT * layouts; tries++) {
    // Scattered, since seeds in a row start the weak generators almost alike.
    const args = [...board, String(Math.imul(tries, 0x9e3779b1) >>> 8)];
    const { mines, retries } = draw(args, way);
    if (mines.length < wanted.size || !mines.every((mine) => wanted.has(mine))) continue;
    if (testCase.rule === 'placement-retry' && retries.length === 0) continue;
    let next = 0;
    const dialogue = testCase.dialogue.map(({ output, input }) => ({
      output: output.replace(/(?<=^Placing mine at ).*/gm, () => mines[next++]!),
      input,
    }));
    return { ...testCase, args, dialogue, way };
  }
  return undefined;
}

function choose(count: number, chosen: number): number {
  let ways = 1;
  for (let n = 0; n < Math.min(chosen, count - chosen); n++) ways = (ways * (count - n)) / (n + 1);
  return ways;
}
