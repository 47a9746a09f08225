export { formatTranscript } from './format.ts';
export { EXTENSION, parseTranscript } from './parse.ts';
export {
  inputOf,
  outputOf,
  TranscriptError,
  type Exchange,
  type Transcript,
} from './transcript.ts';
