// What the command line uses to grade, and what an assignment uses to describe itself.
export {
  makeCase,
  type Assignment,
  type Attempt,
  type Case,
  type Compare,
  type Diagnosis,
  type Playthrough,
  type Program,
  type RandomGames,
  type Runs,
} from './model/assignment.ts';
export { record } from './authoring/record.ts';
export { startAssignment } from './authoring/init.ts';
export { writeStudentCopy } from './student-copy.ts';
export { grade } from './grade.ts';
export { update } from './update.ts';
export type { Blame, Comparison, Finding, Match } from './model/finding.ts';
export { pointsOf, unreachedRules } from './model/points.ts';
export { tally } from './model/results.ts';
export { matches, normalise } from './judging/match.ts';
export { gradeProgram } from './judging/grade-program.ts';
export { otherDialogue } from './judging/compare.ts';
export { linesOf } from './model/lines.ts';
export { compareText, hasWords, shapeOf } from './judging/text.ts';
export { observedTurns, placeAfter } from './judging/turns.ts';
export { formatText } from './reports/text.ts';
export { load, type BuiltIn } from './load.ts';
export { badEnding } from './running/ending.ts';
export { findOnPath } from './host/lookup.ts';
export type { RunResult } from './model/run.ts';
export { loadCases, looksLikeSuite, streamCases } from './suites/load.ts';
export { exportCases } from './suites/write.ts';
