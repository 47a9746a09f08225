// Telling compiled files by their first bytes, and clearing them away before a build.
import { utimesSync } from 'node:fs';
import { join, parse, relative } from 'node:path';
import { host } from '../host/index.ts';
import { list } from './copy.ts';
import { remove, startOf, walk } from '../host/files.ts';
import { MEGABYTE } from '../model/run.ts';

export const SOURCE = /\.(c|cc|cpp|cxx|h|rs|go|java|cs)$/i;
const LINKED = /\.(o|obj|a|lib|so(\.\d+)*|dylib|dll|node|class|jar)$/i;
/** What installers have filled, and no build makes again. */
const INSTALLED = /(^|[/\\])(node_modules|\.?venv|site-packages)[/\\]/;
const LONG_AGO = new Date('1981-01-01');

/** The machine numbers of ELF, by Node's names for them. */
const PROCESSORS: Readonly<Partial<Record<number, string>>> = {
  3: 'ia32',
  40: 'arm',
  62: 'x64',
  183: 'arm64',
  243: 'riscv64',
};

export interface Target {
  readonly system: 'Linux' | 'macOS' | 'Windows';
  readonly processor?: string | undefined;
}

/** The machine that a file was compiled for, going by its start. */
export function targetOf(start: Buffer): Target | undefined {
  if (start.length < 20 || !start.includes(0)) return undefined;
  const magic = start.toString('hex', 0, 4);
  if (magic === '7f454c46')
    return { system: 'Linux', processor: PROCESSORS[start.readUInt16LE(18)] };
  if (magic.startsWith('4d5a')) return { system: 'Windows' };
  // A Java class starts like a program for several kinds of Mac, but goes on with a larger number.
  const isUniversal = magic === 'cafebabe' && start.readUInt32BE(4) < 32;
  return isUniversal || /^c[ef]faedfe$/.test(magic) ? { system: 'macOS' } : undefined;
}

/** Whether a file is compiled, for whichever machine, or is a script that names its interpreter. */
export function isProgram(path: string): boolean {
  const start = startOf(path) ?? Buffer.alloc(0);
  return targetOf(start) !== undefined || start.toString().startsWith('#!');
}

/**
 * Removes from a copy what a build could take for its own work, and says so. An object or a library
 * that has no source of its name stays: a course may hand those out.
 */
export function removeCompiled(folder: string, command: readonly string[]): string[] {
  const files = [...walk(folder)]
    .filter(({ stats }) => stats.isFile())
    .map(({ path }) => relative(folder, path))
    .filter((name) => !INSTALLED.test(name))
    .sort();
  const stems = new Set(files.filter(isCompilable).map(stemOf));
  const named = new Set(command.map((word) => relative(folder, join(folder, word))));
  const [removed, kept]: [string[], string[]] = [[], []];
  for (const name of files) {
    const path = join(folder, name);
    const start = startOf(path) ?? Buffer.alloc(0);
    if (LINKED.test(name) && (start.includes(0) || start.includes('!<arch>'))) {
      const isOwn = stems.has(stemOf(name)) || named.has(name) || holdsMain(path, named);
      (isOwn ? removed : kept).push(name);
    } else if (targetOf(start) || /\.[gp]ch$/.test(name)) {
      removed.push(name);
    } else if (named.has(name)) {
      // A script may be source, or what the build makes of it. Once it is old, make will know.
      utimesSync(host.path(path), LONG_AGO, LONG_AGO);
    }
  }
  for (const name of removed) remove(join(folder, name));

  const notes = [
    ['Compiled files were removed, so that the source is what is graded', removed],
    ['Compiled files with no source of their name were left for the build to use', kept],
  ] as const;
  return notes.flatMap(([note, names]) => (names.length > 0 ? [`${note}: ${list(names)}.`] : []));
}

function isCompilable(name: string): boolean {
  return SOURCE.test(name) && !/\.h$/i.test(name);
}

/** `board.c` gives `board.o`, `board.c.o` and `libboard.a`, and `Board.java` gives `Board$1.class`. */
function stemOf(name: string): string {
  return parse(name)
    .base.replace(/^lib|[.$].*/g, '')
    .toLowerCase();
}

/** No library has the program's own entry point. */
function holdsMain(path: string, named: ReadonlySet<string>): boolean {
  const { name, ext } = parse(path);
  if (ext === '.class') return named.has(name);
  const bytes = /^\.(o|obj|a)$/.test(ext) ? startOf(path, 16 * MEGABYTE) : undefined;
  return bytes !== undefined && (bytes.includes('\0main\0') || bytes.includes('\0_main\0'));
}
