// What a case expects, step by step, with the meaning of what was typed before each step.
import { inputOf, outputOf } from '@tilegames/conformance';
import type { Case } from '../../case.ts';
import type { Game } from '../assignment.ts';
import { isMark, readBoard, type Board, type Size } from './board.ts';
import { readReplies, type Reply } from './replies.ts';

/** What the input before a step amounts to. `tile` is a tile that has a menu. */
export type Event =
  'usage' | 'start' | 'off-board' | 'revealed' | 'tile' | 'cancel' | 'mark' | 'reveal';

export interface Step {
  readonly event: Event;
  readonly reply: Reply;
  readonly turn: number;
  /** How many of the script's lines have been typed. */
  readonly typed: number;
  /** The tile of this turn. */
  readonly row: number;
  readonly col: number;
  /** The board as it was before this step, and as the step prints it. */
  readonly before: Board | undefined;
  readonly after: Board | undefined;
}

export interface Script extends Size, Pick<Game, 'moves'> {
  readonly steps: readonly Step[];
  /** The input, with a line for each tile and for each action. */
  readonly lines: readonly string[];
  /** The last board, on which everything is revealed. */
  readonly truth: Board | undefined;
}

/** A whole class is held to the same few cases. */
const scripts = new WeakMap<Case, Script>();

export function scriptOf(testCase: Case): Script {
  if (!scripts.has(testCase)) scripts.set(testCase, readScript(testCase));
  return scripts.get(testCase)!;
}

function readScript(testCase: Case): Script {
  const size = { rows: Number(testCase.args[0]), cols: Number(testCase.args[1]) };
  const numbers = (inputOf(testCase).match(/[+-]?\d+/g) ?? []).reverse();
  const steps: Step[] = [];
  const moves: string[][] = [];
  let [row, col, typed] = [0, 0, 0];
  let before: Board | undefined;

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
