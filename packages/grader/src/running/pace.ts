import { inputOf } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import type { RunResult } from '../model/run.ts';

/** The most that a program may sleep for each answer that it is given, in seconds. */
const MAX_PACE = 1.5;
/** Some answers bring more sleep than others. */
const MARGIN = 3;
/** A pause at the start is taken to be worth this many answers. */
const GREETING = 2;
/** A program has shown its pace once it has got through this many answers. */
const ENOUGH_ANSWERS = 30;
/** Longer input is data, and no dialogue with a person. */
const MAX_ANSWERS = 300;
/** Less sleep than this may be a wait for a pipe or a child. */
const NOTICEABLE = 0.1;

/**
 * How much a program sleeps between answers. With its output held back in a buffer, one that pauses
 * after each move looks just like one that ticks for ever. Only the first gets through short cases,
 * and so earns time for the long ones.
 */
export class Pace {
  /** Whether the program has slept in a run that then ended. */
  sleeps = false;
  #secondsAnAnswer = 0;
  #answers = 0;
  #hasHung = false;

  /** The seconds that it may sleep in a case, by all that is known at the time of asking. */
  allowanceFor(testCase: Case): () => number {
    let answers: number | undefined;
    return () => {
      answers ??= answersIn(testCase);
      const isKnown = this.#hasHung || this.#answers >= ENOUGH_ANSWERS || answers > MAX_ANSWERS;
      return answers * Math.min(MAX_PACE, isKnown ? MARGIN * this.#secondsAnAnswer : Infinity);
    };
  }

  learn(testCase: Case, { end, slept = 0 }: RunResult): void {
    if (end === 'timeout') this.#hasHung = true;
    if (end !== 'exit') return;
    const answers = answersIn(testCase);
    this.#answers += answers;
    if (slept < NOTICEABLE) return;
    this.sleeps = true;
    this.#secondsAnAnswer = Math.max(this.#secondsAnAnswer, slept / (answers + GREETING));
  }
}

/** An answer is a line of input, or three words of a longer line. */
function answersIn(testCase: Case): number {
  return inputOf(testCase).match(/\S+(?:[ \t]+\S+){0,2}/g)?.length ?? 0;
}
