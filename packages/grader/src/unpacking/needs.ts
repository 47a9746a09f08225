// Tidying a submission must not take away a name that its build or its command counts on.
import { parse } from 'node:path';
import type { Case } from '../model/assignment.ts';
import type { ProgramOptions } from '../model/options.ts';
import { startOf } from '../host/files.ts';
import { list, type Listed } from './disk.ts';

const MAKEFILE = /^(gnu)?makefile|^cmakelists/i;
const MAX_SEARCHED_BYTES = 256 * 1024;
/** The word after one of these is a folder, even without a slash. */
const TAKES_FOLDER = /^(cd|pushd|-C|--directory|-S|-cp|-classpath|-m|-I|VPATH)$/;

const wordsOf = (text: string): string[] =>
  text
    .replaceAll('\\', '/')
    .split(/[\s"'=:;&|<>()]+/)
    .map((word) => word.replace(/^(-I(?=.))?(\.\/)*/, ''));

const textOf = ({ path, stats }: Listed): string =>
  stats.isFile() ? (startOf(path, MAX_SEARCHED_BYTES)?.toString() ?? '') : '';

/** The words of the build, the command and the cases' arguments. */
export class Needs {
  readonly #words: readonly string[];

  private constructor(words: readonly string[]) {
    this.#words = words;
  }

  static of({ build = '', command }: ProgramOptions, cases: readonly Case[]): Needs {
    const args = new Set(cases.flatMap((each) => each.args));
    return new Needs(wordsOf([build, ...command, ...args].join(' ')));
  }

  /** With the words of the Makefile among these files, if there is one. */
  withMakefile(files: readonly Listed[]): Needs {
    const makefiles = files.filter(({ name }) => MAKEFILE.test(name));
    return new Needs([...this.#words, ...makefiles.flatMap((each) => wordsOf(textOf(each)))]);
  }

  /** As in `src/main.py`, `cd src` or `java game.Main`. In `./fifteen`, fifteen is no folder. */
  folder({ name, path }: Listed): boolean {
    const isModule = (word: string): boolean =>
      word.startsWith(`${name}.`) &&
      list(path).some((inner) => parse(inner.name).name === word.split('.')[1]);
    return this.#words.some(
      (word, index) =>
        word.startsWith(`${name}/`) ||
        word.startsWith('*/') ||
        (word === name && TAKES_FOLDER.test(this.#words[index - 1] ?? '')) ||
        isModule(word),
    );
  }

  /** By its whole name, or without its extension as in `java Main`. */
  file(name: string): boolean {
    return this.#words.some((word) => [name, parse(name).name].includes(word.split('/')[0]!));
  }

  /** Whether the build unpacks for itself. */
  get unpacks(): boolean {
    return this.#words.some((word) => /^(unzip|tar|unrar|7z)$/.test(word));
  }
}

/** Whether any of the files has this very name in it. */
export function isNamedIn(name: string, files: readonly Listed[]): boolean {
  return files.some((file) => file.name !== name && textOf(file).includes(name));
}

/** Whether any of the files speaks of `part-1.c`, if only as `part-1.o` or `part-1.h`. */
export function isMentioned(name: string, files: readonly Listed[]): boolean {
  const stem = parse(name).name.replace(/[^\w\x80-\uffff]/g, '\\$&');
  const mention = new RegExp(`(?<![\\w-])${stem}\\.[a-z]`, 'i');
  return files.some((file) => mention.test(textOf(file)));
}
