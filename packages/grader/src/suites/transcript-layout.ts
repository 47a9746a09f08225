import { basename, dirname, join } from 'node:path';
import { formatTranscript, outputOf, parseTranscript } from '@tilegames/conformance';
import { readText, type SuiteLayout } from './layout.ts';

const EXTENSION = '.transcript';
const DIALOGUE = /^---\s+dialogue\s*$/im;

/** One file a case, with the input in its place among the output. */
export const TRANSCRIPT: SuiteLayout = {
  stemOf: (file) => /^(.+)\.transcript$/is.exec(file)?.[1],

  read(stem, list) {
    const name = `${basename(stem)}${EXTENSION}`;
    const file = join(dirname(stem), list(dirname(stem)).get(name.toLowerCase()) ?? name);
    const text = readText(file);
    const transcript = parseTranscript(text, file);
    return {
      stem,
      case: transcript,
      exitAdvice: (exitCode) => `put "exit: ${exitCode}" in ${file}`,
      rewrite(updated) {
        const formatted = formatTranscript(updated);
        // The header stays as it was written, comments and all.
        const header = text.slice(0, text.search(/^--- /m));
        const isNew = outputOf(transcript) === '' && updated.exitCode !== transcript.exitCode;
        return [[file, isNew ? formatted : header + formatted.slice(formatted.search(DIALOGUE))]];
      },
    };
  },

  format: (testCase) => [[testCase.name + EXTENSION, formatTranscript(testCase)]],
};
