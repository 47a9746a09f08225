import { formatTranscript, outputOf, parseTranscript } from '@tilegames/transcript';
import { readUtf8, storeText } from './case-file.ts';
import type { Parts, Stored, SuiteForm } from './form.ts';
import { formatTurnRules, withTurnRules } from './turn-rules.ts';

/** One file a case, with the input in its place among the output. */
export const TRANSCRIPT: SuiteForm = {
  placeOf(file) {
    const [, stem, part] = /^(.+)\.(transcript|rules)$/is.exec(file) ?? [];
    return stem === undefined ? undefined : { stem, part: part!.toLowerCase() };
  },
  foldersOf: (home) => [home],
  open: () => read,
  format(testCase) {
    const rules = formatTurnRules(testCase);
    return [
      ...storeText(`${testCase.name}.transcript`, formatTranscript(testCase)),
      ...(rules === undefined ? [] : storeText(`${testCase.name}.rules`, rules)),
    ];
  },
};

function read({ stem, files: { transcript: file, rules } }: Parts): Stored | undefined {
  if (file === undefined) return undefined;
  const text = readUtf8(file);
  const transcript = parseTranscript(text, file);
  return {
    stem,
    case: rules === undefined ? transcript : withTurnRules(transcript, readUtf8(rules), rules),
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
