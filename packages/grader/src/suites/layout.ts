import { TranscriptError } from '@tilegames/conformance';
import { decodeText } from '@tilegames/conformance/encoding';
import { readInput } from '@tilegames/console/files';
import type { Case } from '../assignment.ts';

/** Files to write, by path. No content means that the file must not be there. */
export type Changes = readonly (readonly [path: string, content: string | undefined])[];

/** A case, and where it is kept. */
export interface Stored {
  /** The path of the case, without what its layout adds to its name. */
  readonly stem: string;
  readonly case: Case;
  /** The file of expected output, if it is not there yet. That is for `--update` to write. */
  readonly missing?: { readonly file: string; readonly beside: string } | undefined;
  /** How to say that the case has to end with an exit code. */
  readonly exitAdvice: (exitCode: number) => string;
  /** What to write so that the case expects what `updated` does. */
  readonly rewrite: (updated: Case) => Changes;
}

/** A way to keep cases in files. */
export interface SuiteLayout {
  /** The stem of the case that a file belongs to, if the file is one of this layout's. */
  readonly stemOf: (file: string) => string | undefined;
  readonly read: (stem: string, list: List) => Stored;
  /** The files of a case, relative to its suite. */
  readonly format: (testCase: Case, index: number) => Changes;
}

/** The names in a folder by their lower case, as Windows would find them. */
export type List = (folder: string) => ReadonlyMap<string, string>;

export function readText(file: string): string {
  return decodeText(readInput(file));
}

/** The layouts that know only output keep an exit code other than 0 in a file of its own. */
export function readExitCode(file: string | undefined): number {
  const text = file === undefined ? '0' : readText(file).trim();
  if (/^\d{1,3}$/.test(text) && Number(text) < 256) return Number(text);
  throw new TranscriptError(file!, 1, 'expected an exit code from 0 to 255');
}

export function formatExitCode({ exitCode }: Case): string | undefined {
  return exitCode ? `${exitCode}\n` : undefined;
}

/** For a layout that does not say when each line is typed. */
export function apart(input: string, output: string): Case['dialogue'] {
  return [
    { output: '', input },
    { output, input: '' },
  ].filter((exchange) => exchange.input || exchange.output);
}
