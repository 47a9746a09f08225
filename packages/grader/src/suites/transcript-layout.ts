import { formatTranscript, outputOf, parseTranscript } from '@tilegames/transcript';
import { readUtf8, storeText } from './case-file.ts';
import type { Parts, Stored, SuiteLayout } from './layout.ts';

/** One file a case, with the input in its place among the output. */
export const TRANSCRIPT: SuiteLayout = {
  placeOf(file) {
    const stem = /^(.+)\.transcript$/is.exec(file)?.[1];
    return stem === undefined ? undefined : { stem, part: 'transcript' };
  },
  foldersOf: (home) => [home],
  open: () => read,
  format: (testCase) => storeText(`${testCase.name}.transcript`, formatTranscript(testCase)),
};

function read({ stem, files }: Parts): Stored {
  const file = files.transcript!;
  const text = readUtf8(file);
  const transcript = parseTranscript(text, file);
  return {
    stem,
    case: transcript,
    exitAdvice: (exitCode) => `put "exit: ${exitCode}" in ${file}`,
    rewrite(updated) {
      const formatted = formatTranscript(updated);
      // The header stays as it was written, comments and all.
      const header = text.slice(0, text.indexOf('\n--- '));
      const isNew = outputOf(transcript) === '' && updated.exitCode !== transcript.exitCode;
      const sections = formatted.slice(formatted.indexOf('\n--- '));
      return storeText(file, isNew ? formatted : header + sections);
    },
  };
}
