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
} from './model/assignment.ts';
export { grade, update } from './grade.ts';
export type { Comparison, Finding, Match } from './model/finding.ts';
export { matches, normalise } from './judging/match.ts';
export { gradeProgram } from './judging/program.ts';
export { compareText } from './judging/text.ts';
export { formatText } from './reports/text.ts';
export { readRubric } from './rubric/read.ts';
export { badEnding } from './running/ending.ts';
export { findOnPath } from './host/lookup.ts';
export type { RunResult } from './model/run.ts';
export { loadCases, looksLikeSuite, streamCases } from './suites/load.ts';
export { exportCases } from './suites/write.ts';
