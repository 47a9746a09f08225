import type { GeneratorName } from '@tilegames/engine/mines';
import type { Io } from '../../io.ts';
import type { Case } from '../case.ts';
import type { Judgement } from '../judging/finding.ts';
import type { Match } from '../judging/match.ts';
import type { Output } from '../running/run.ts';

/** A game as its player means it. Any of the moves can be left out, and it is still a game. */
export interface Game {
  readonly args: readonly string[];
  /** For each turn, the lines to type. */
  readonly moves: readonly (readonly string[])[];
}

/** Gives the next line to type, having seen what was printed since the last one. */
export type Player = (printed: string) => string | undefined;

/** Gives a seeded random integer below `limit`. */
export type Dice = (limit: number) => number;

/** What the grader knows of an assignment, beyond the text of its cases. */
export interface Assignment {
  /** The name of its built-in suite. */
  readonly suite: string;
  /** The `program` of its transcripts. */
  readonly program: string;
  /** Runs our own program in memory, and gives the exit code. */
  readonly reference: (
    io: Io,
    call: { args: readonly string[]; rand: GeneratorName; log: (text: string) => void },
  ) => number;
  readonly judge: (testCase: Case, output: Output, match: Match) => Judgement;
  /** The seconds that a right program may spend asleep in a case. */
  readonly pauses: (testCase: Case) => number;
  readonly randomGame: (dice: Dice, rand: GeneratorName) => Game;
  /** Plays the moves, as far as the game lets it, and then brings the game to an end. */
  readonly player: (game: Game) => Player;
  /** The rule that a random game is filed under. */
  readonly ruleOf: (output: string) => string;
}
