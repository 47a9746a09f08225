export {
  formatTranscript,
  inputOf,
  outputOf,
  parseTranscript,
  TranscriptError,
  type Exchange,
  type Transcript,
} from '@tilegames/transcript';
export { loadCases } from './cases.ts';
export { readPlainView } from './dialects/plain.ts';
export { RULES, type Rule, type RuleName } from './rules.ts';
export type { Move, Setup, View } from './script.ts';
export { suite, type BoardDriver, type Check, type ConsoleDriver, type Run } from './suite.ts';
