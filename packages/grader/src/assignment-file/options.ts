// The keys of an assignment file that are options of `tilegames grade` too.
import { existsSync } from 'node:fs';
import { quote, suggest } from '@tilegames/console/text';
import { TranscriptError } from '@tilegames/transcript';
import type { Options } from '../model/options.ts';
import { splitWords } from '../suites/shell-words.ts';
import { locate, type AssignmentFile } from './read.ts';

const SHELL_SIGN = /^(&&?|\|\|?|;|[<>].*|\d>.*)$/;

/** Only those that the file sets, with their paths as seen from the current folder. */
export function optionsIn(file: AssignmentFile, builtIn: readonly string[]): Partial<Options> {
  const { build, match, tolerance, prompts, timeout, memory, rand, seed, env } = file;
  const options = {
    ...{ build, match, tolerance, prompts, timeout, memory, rand, seed, env },
    ignoreCase: file['ignore-case'],
    generate: file.generate?.count,
    suites: file.suite?.map((_, index) => suiteOf(file, index, builtIn)),
    command: file.run && commandOf(file.run, file),
    files: file.files && locate(file, file.files),
    allow: file.allow?.map((path) => locate(file, path)),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

function suiteOf(file: AssignmentFile, index: number, builtIn: readonly string[]): string {
  const suite = file.suite![index]!;
  if (builtIn.includes(suite)) return suite;
  const path = locate(file, suite);
  if (existsSync(path)) return builtIn.includes(path) ? `./${path}` : path;
  const near = suggest(suite, builtIn);
  const advice = near ? `. Did you mean ${near}?` : '';
  throw file.refuse(['suite', index], `there is no suite ${quote(path)}${advice}`);
}

/** The program is started without a shell, so that its ending and its reads are its own. */
function commandOf(line: string, { refuse }: AssignmentFile): string[] {
  let words: string[];
  try {
    words = splitWords(line, '');
  } catch (error) {
    if (error instanceof TranscriptError) throw refuse(['run'], 'a quote is never closed');
    throw error;
  }
  const sign = words.find((word) => SHELL_SIGN.test(word) && line.split(/\s+/).includes(word));
  if (sign === undefined) return words;
  throw refuse(
    ['run'],
    `it is a program and its arguments, and no shell reads the ${quote(sign)}. ` +
      'Put what comes first under build, or run a script',
  );
}
