// What a lesson says to a move.
import type { Position } from '@tilegames/engine/mines';
import type { GameMoveDetail } from '../../src/game/events.ts';
import type { MineSweeperState } from '../../src/mine-sweeper/element.ts';
import { countOf } from '../page/controls.ts';
import { LESSONS, type Lesson } from './lessons.ts';
import { prove, type Proof } from './patterns.ts';

export interface Answer {
  readonly tone: 'right' | 'wrong' | 'plain';
  readonly text: string;
  readonly isSolved?: boolean;
}

function proofsOf(
  lesson: Lesson,
  { rows, cols, tiles }: MineSweeperState,
): ReadonlyMap<number, Proof> {
  const seen = tiles.map((tile) => (typeof tile === 'number' ? tile : -1));
  const position: Position = { rows, cols, mineCount: 0, tiles: seen };
  return prove(position, LESSONS.slice(0, LESSONS.indexOf(lesson) + 1));
}

export function taskOf({ flagsToFind }: Lesson): Answer {
  const text = flagsToFind
    ? `Flag the ${countOf(flagsToFind, 'mine')} at corners: right-click each, or hold it down.`
    : 'Find the pattern on the board, and reveal every safe tile.';
  return { tone: 'plain', text };
}

/** Whether the flags are on just those tiles that are proven to be mines. */
function hasAllFlags(lesson: Lesson, state: MineSweeperState): boolean {
  const proofs = proofsOf(lesson, state);
  return state.tiles.every((tile, index) => (tile === 'flag') === !!proofs.get(index)?.isMine);
}

function judgeFlag(proof: Proof | undefined): Answer {
  if (proof?.isMine) return { tone: 'right', text: `Right: ${proof.lesson.praise}` };
  const fault = proof ? 'That tile is safe' : 'No pattern so far proves a mine there';
  return { tone: 'wrong', text: `${fault}. Take the flag off again.` };
}

export function answerTo(
  lesson: Lesson,
  move: GameMoveDetail,
  before: MineSweeperState,
  after: MineSweeperState,
): Answer {
  if (after.status === 'lost')
    return { tone: 'wrong', text: 'That was a mine. Press Undo to take it back, and then Hint.' };
  if (after.status === 'won' || (lesson.flagsToFind && hasAllFlags(lesson, after)))
    return { tone: 'right', text: 'Solved!', isSolved: true };
  if (!('row' in move)) return taskOf(lesson);

  const { cols, tiles } = before;
  const proofs = proofsOf(lesson, before);
  const index = move.row * cols + move.col;
  if (after.tiles[index] === 'flag') return judgeFlag(proofs.get(index));
  if (move.action !== 'reveal' && move.action !== 'chord') return taskOf(lesson);

  const isAround = (tile: number): boolean =>
    Math.hypot(Math.floor(tile / cols) - move.row, (tile % cols) - move.col) < 2;
  const revealed =
    move.action === 'reveal'
      ? [index]
      : [...tiles.keys()].filter((tile) => isAround(tile) && tiles[tile] !== after.tiles[tile]);
  return revealed.every((tile) => proofs.has(tile))
    ? { tone: 'right', text: `Right: ${proofs.get(revealed[0]!)!.lesson.praise}` }
    : {
        tone: 'wrong',
        text: 'That was safe, but no pattern so far proves it. Hint shows a sure move.',
      };
}
