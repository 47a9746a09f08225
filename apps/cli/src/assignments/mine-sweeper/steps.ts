// What a case expects, step by step, with the meaning of what was typed before each step.
import { inputOf, outputOf } from '@tilegames/conformance';
import type { Case, Playthrough } from '@tilegames/grader';
import { isMark, readBoard, type PrintedBoard, type Size } from './board.ts';
import { readReplies, type Reply } from './replies.ts';

/** What the input before a step amounts to. `tile` is a tile that has a menu. */
export type Event =
  'usage' | 'start' | 'off-board' | 'revealed' | 'tile' | 'cancel' | 'mark' | 'reveal';

export interface Step {
  readonly event: Event;
  readonly reply: Reply;
  readonly turn: number;
  /** How many of the game's lines have been typed. */
  readonly typed: number;
  /** The tile of this turn. */
  readonly row: number;
  readonly col: number;
  /** The board as it was before this step, and as the step prints it. */
  readonly before: PrintedBoard | undefined;
  readonly after: PrintedBoard | undefined;
}

export interface Expected extends Size, Pick<Playthrough, 'moves'> {
  readonly steps: readonly Step[];
  /** The input, with a line for each tile and for each action. */
  readonly lines: readonly string[];
  /** The last board, on which everything is revealed. */
  readonly truth: PrintedBoard | undefined;
}

/** A whole class is held to the same few cases. */
const known = new WeakMap<Case, Expected>();

export function expectedIn(testCase: Case): Expected {
  if (!known.has(testCase)) known.set(testCase, readExpected(testCase));
  return known.get(testCase)!;
}

function readExpected(testCase: Case): Expected {
  const size = { rows: Number(testCase.args[0]), cols: Number(testCase.args[1]) };
  const numbers = (inputOf(testCase).match(/[+-]?\d+/g) ?? []).reverse();
  const steps: Step[] = [];
  const moves: string[][] = [];
  let [row, col, typed] = [0, 0, 0];
  let before: PrintedBoard | undefined;

  for (const reply of readReplies(outputOf(testCase))) {
    const last = steps.at(-1)?.reply;
    const after = reply.parts.has('board') ? readBoard(reply.parts.get('board'), size) : undefined;
    let event: Event = after ? 'start' : 'usage';
    if (last?.asks === 'prompt') {
      [row, col] = [Number(numbers.pop()), Number(numbers.pop())];
      moves.push([`${row} ${col}`]);
      event = reply.parts.has('revealed') ? 'revealed' : 'off-board';
      if (reply.asks === 'menu') event = 'tile';
    } else if (last) {
      const choice = numbers.pop()!;
      moves.at(-1)!.push(choice);
      const reveals = Number(choice) === 0 && !isMark(before?.tiles[row * size.cols + col]);
      event = after ? (reveals ? 'reveal' : 'mark') : 'cancel';
    }
    steps.push({ event, reply, turn: moves.length, typed: typed++, row, col, before, after });
    before = after ?? before;
  }
  return { ...size, steps, moves, lines: moves.flat(), truth: before };
}
