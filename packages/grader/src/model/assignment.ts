// Everything that the grader is told about an assignment, and the cases that it holds a program to.
import type { Transcript } from '@tilegames/transcript';
import type { Comparison, Match } from './finding.ts';
import type { RunResult } from './run.ts';

/** One run that a program is held to: its arguments, its input, and what it should print. */
export interface Case extends Transcript {
  /** The assignment that the case belongs to. Without one, only its text can be compared. */
  readonly assignment?: Assignment | undefined;
  /** What a random case was made from, so that a shorter one can be made. */
  readonly playthrough?: Playthrough | undefined;
  /** The rules that the solution applied in each exchange of the dialogue. */
  readonly turnRules?: readonly (readonly string[])[] | undefined;
  /** Files that each run finds in its folder: their paths there, and where they are copied from. */
  readonly dataFiles?: Readonly<Record<string, string>> | undefined;
  /** Whether it has input only, and the solution is yet to give the expected output. */
  readonly unanswered?: boolean | undefined;
  /** Whether students may see neither its input nor its answer. */
  readonly hidden?: boolean | undefined;
  /** Whether a right program prints something else each time, so that only the diagnosis can judge it. */
  readonly varies?: boolean;
  /** The flags that `tilegames grade` needs, besides `--case`, to make this case again. */
  readonly flags?: readonly string[] | undefined;
}

/** A case with the defaults of a transcript, except for the given fields. */
export function makeCase(name: string, fields: Partial<Case>): Case {
  return {
    name,
    gradable: true,
    tags: [],
    args: [],
    env: {},
    exitCode: 0,
    stderr: [],
    dialogue: [],
    files: {},
    ...fields,
  };
}

/** A case and what the program did in it. */
export interface Attempt {
  readonly case: Case;
  readonly run: RunResult;
}

/** A name, rules and cases are enough to grade by. The rest makes the reports better. */
export interface Assignment {
  /** The name that stands for its cases on the command line. */
  readonly suite: string;
  /** The sentence for each rule, by the rule's name, in the order of the reports. */
  readonly rules: Readonly<Record<string, string>>;
  /** They are read only if the suite is named, so a getter can make them then. */
  readonly cases: readonly Transcript[];
  /** If a case from a user's files is one of this assignment's, gives it as it should be run. */
  readonly recognise?: (testCase: Case) => Case | undefined;
  /** Whether a case that is not recognised would be one of this assignment's, but for its wording. */
  readonly resembles?: (testCase: Case) => boolean;
  /** The fixed texts of its dialogue. A rubric's wording may replace any part of one. */
  readonly texts?: readonly string[];
  /** What `--generate` needs. */
  readonly randomGames?: RandomGames;
  /** Judges answers that have more than one right form. It gives the reason why one is wrong. */
  readonly check?: (attempt: Attempt) => Promise<string | undefined>;
  /** Where there is more than one right set of cases, gives the one that suits the program. */
  readonly adapt?: (cases: readonly Case[], runs: Runs) => Promise<readonly Case[]>;
  /** Finds a program's mistakes by the assignment's own rules. Without it, turns are compared as text. */
  readonly diagnose?: (program: Program) => Promise<Diagnosis>;
  /** Whether a right program's output may differ from the case's. Runs are then not observed just for that. */
  readonly freeOutput?: boolean;
  /** The seconds of the longest pause that a right program makes. They are added to the time-out. */
  readonly longestPause?: number;
  /** Whether a right program takes about as long for one case as for any other. */
  readonly smallCases?: boolean;
}

/** What a player does in a game. Any of the moves can be left out, and it is still a game. */
export interface Playthrough {
  readonly args: readonly string[];
  /** For each turn, the lines to type. */
  readonly moves: readonly (readonly string[])[];
}

export interface RandomGames {
  /** As many as are taken, and always the same ones for a seed. Each has its playthrough. */
  readonly draw?: (seed: number) => Iterator<Case, never>;
  /** The case in which a right program is given these moves, or nothing if they are no valid input. */
  readonly caseOf: (name: string, playthrough: Playthrough) => Promise<Case | undefined>;
}

/** Runs one program on cases. Every case is run, and the results are in the order of the cases. */
export interface Runs {
  /** Quick runs, with all the input at once. Of each, only what `keep` makes of it stays in memory. */
  readonly run: <Kept>(cases: readonly Case[], keep: (attempt: Attempt) => Kept) => Promise<Kept[]>;
  /** Slower runs, a line at a time, whose `turns` are known unless the input is very long. */
  readonly observe: (cases: readonly Case[]) => Promise<Attempt[]>;
}

/** A program that has been through an assignment's cases. */
export interface Program {
  readonly attempts: readonly Attempt[];
  readonly match: Match;
  /** Runs it on more cases, quickly or a line at a time. */
  readonly attempt: (cases: readonly Case[]) => Promise<Attempt[]>;
  readonly observe: (cases: readonly Case[]) => Promise<Attempt[]>;
}

/** Says what is wrong with the output and the files of one run. */
export type Compare = (attempt: Attempt, match: Match) => Comparison;

export interface Diagnosis {
  readonly compare: Compare;
  /** Further runs that count for the rules, although they are not cases of the suite. */
  readonly followUps: readonly Attempt[];
}
