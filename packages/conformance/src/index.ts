export { loadCases } from './cases.ts';
export { readPlainView } from './dialects/plain.ts';
export { formatTranscript } from './format.ts';
export { parseTranscript } from './parse.ts';
export { RULES, type Rule, type RuleName } from './rules.ts';
export type { Move, Setup, View } from './script.ts';
export { suite, type BoardDriver, type Check, type ConsoleDriver, type Run } from './suite.ts';
export {
  inputOf,
  outputOf,
  TranscriptError,
  type Exchange,
  type Transcript,
} from './transcript.ts';
