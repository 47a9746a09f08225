// What a way to keep cases in files has to offer, and what those ways share.
import { outputOf, TranscriptError } from '@tilegames/transcript';
import type { Case } from '../model/assignment.ts';
import { readText, storeText, type Changes } from './case-file.ts';

/** What a file's path says about it. */
export interface CasePlace {
  /** The path of its case, without what the form adds to the name. */
  readonly stem: string;
  /** What it holds of that case, such as `in`. */
  readonly part: string;
}

/** The files that were found of one case. */
export interface Parts {
  readonly stem: string;
  readonly files: Readonly<Partial<Record<string, string>>>;
}

/** A case, and where it is kept. */
export interface Stored {
  readonly stem: string;
  readonly case: Case;
  /** The file of expected output, if it is not there yet. That is for `--update` to write. */
  readonly missing?: { readonly file: string; readonly beside: string } | undefined;
  /** How to say that the case has to end with an exit code. */
  readonly exitAdvice: (exitCode: number) => string;
  /** What to write so that the case expects what `updated` does. */
  readonly rewrite: (updated: Case) => Changes;
}

/** A case that was found, with the files that it was read from. */
export interface Found extends Stored {
  readonly sources: readonly string[];
  /** Those of them that hold what the program should print. */
  readonly answers: readonly string[];
}

export interface Reading {
  /** Whether a case is one of a built-in assignment, in whatever words. */
  readonly isKnown: (testCase: Case) => boolean;
  readonly warn: (message: string) => void;
}

/** A way to keep cases in files. */
export interface SuiteForm {
  readonly placeOf: (file: string) => CasePlace | undefined;
  /** The folders that may hold the files of the cases whose stems are in `home`. */
  readonly foldersOf: (home: string) => string[];
  /**
   * Gives a reader for the cases of one home, as `all` of them may bear on how each is read.
   * For files that make no case, the reader warns and gives nothing.
   */
  readonly open: (all: readonly Parts[], reading: Reading) => (parts: Parts) => Stored | undefined;
  /** The files of a case, relative to its suite. */
  readonly format: (testCase: Case, index: number) => Changes;
}

/** The forms that know only output keep an exit code other than 0 in a file of its own. */
export function readExitCode(file: string | undefined): number {
  const text = file === undefined ? '0' : readText(file).trim();
  if (/^\d{1,3}$/.test(text) && Number(text) < 256) return Number(text);
  throw new TranscriptError(file!, 1, 'expected an exit code from 0 to 255');
}

export function storeAnswer(testCase: Case, outputFile: string, exitFile: string): Changes {
  const { exitCode } = testCase;
  return [
    ...storeText(outputFile, outputOf(testCase)),
    [exitFile, exitCode ? Buffer.from(`${exitCode}\n`) : undefined],
  ];
}

/** For a form that does not say when each line is typed. */
export function apart(input: string, output: string): Case['dialogue'] {
  return [
    { output: '', input },
    { output, input: '' },
  ].filter((exchange) => exchange.input || exchange.output);
}

/** The warning about the files of a case that lacks one. */
export function unpaired(files: readonly (string | undefined)[], lacking: string): string {
  return `leaving out ${files.filter(Boolean).join(' and ')}: there is no ${lacking}`;
}
