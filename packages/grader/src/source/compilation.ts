// What a build compiles. It is run once more with stand-ins for the compilers first on the PATH, which
// note each call. Then the compiler is asked about each file: what it includes, and what it warns of.
import { chmodSync, mkdtempSync } from 'node:fs';
import { basename, join, posix, relative, sep } from 'node:path';
import { targetOf } from '../host/compiled.ts';
import { isWithin, realPath, startOf, walk } from '../host/files.ts';
import { host } from '../host/index.ts';
import { findOnPath } from '../host/lookup.ts';
import { quoteWord } from '../host/unix.ts';
import type { Copy } from '../model/course.ts';
import { MEGABYTE } from '../model/run.ts';
import { COMPILERS, withStandIns } from '../running/build/stand-ins.ts';

const CPP_FILE = /\.(C|cc|cpp|CPP|cxx|c\+\+)$/;
const MAX_UNITS = 100;
const MAX_MEGABYTES = 8;

/** The flags that decide what a file's text means. The build's own choice of warnings is left out. */
const KEPT_FLAG = /^-([IDUO]|std=|ansi$|pthread$|f(no-)?(common|permissive)$)/;
const KEPT_WITH_VALUE = /^-([IDUx]|include|iquote|isystem)$/;

/** One file that is handed to a compiler. Paths are from the top of the copy, with slashes. */
export interface Unit {
  readonly file: string;
  readonly isC: boolean;
  readonly compiler: string;
  readonly folder: string;
  readonly flags: readonly string[];
}

export interface Compilation {
  readonly worked: boolean;
  readonly units: readonly Unit[];
  /** Whether the build compiled in a way that could not be watched, so that all files were taken. */
  readonly isAssumed: boolean;
  /** The files that were there before the build. */
  readonly handedIn: ReadonlySet<string>;
  /** The compiled files that the build made. */
  readonly made: readonly string[];
  /** Runs a unit's compiler on it, with more flags. */
  readonly compile: (unit: Unit, flags: readonly string[]) => Promise<Compiled>;
}

interface Compiled {
  readonly worked: boolean;
  readonly output: string;
  readonly messages: string;
  /** A file as the compiler names it, as a path in the copy. */
  readonly place: (name: string) => string;
}

export function filesIn({ folder }: Copy): string[] {
  const files = [...walk(folder)].filter(({ stats }) => !stats.isDirectory());
  return files.map(({ path }) => relative(folder, path).replaceAll(sep, '/')).sort();
}

/** A build may have left a link to anywhere, and we are not confined as it was. */
export function readIn(
  { folder }: Copy,
  file: string,
  limit = MAX_MEGABYTES * MEGABYTE,
): Buffer | undefined {
  const path = realPath(join(folder, file));
  return isWithin(realPath(folder), path) ? startOf(path, limit) : undefined;
}

/** Builds an unbuilt copy. Without a `build`, every source file counts as compiled. */
export async function watchBuild(copy: Copy, build: string | undefined): Promise<Compilation> {
  const handedIn = new Set(filesIn(copy));
  const notes = basename(mkdtempSync(join(copy.folder, '.tilegames-')));
  // The build may run as another user.
  chmodSync(join(copy.folder, notes), 0o777);
  const canWatch = host.shell === 'sh';
  const root = canWatch ? (await copy.run('pwd -P')).stdout.trimEnd() : '';
  const place = (folder: string, name: string): string => {
    const path = name.replaceAll('\\', '/');
    return posix.isAbsolute(path) ? posix.relative(root, path) : posix.join(folder, path);
  };

  const before = `printf '%s\\0' "$(pwd -P)" "\${0##*/}" "$@" > "$(mktemp ${quoteWord(`${root}/${notes}/call.XXXXXX`)})"`;
  const line = canWatch && build !== undefined ? withStandIns(build, { before }) : build;
  const worked = line === undefined || (await copy.run(line)).exitCode === 0;
  const made = filesIn(copy).filter(
    (file) => !handedIn.has(file) && targetOf(readIn(copy, file, 64) ?? Buffer.alloc(0)),
  );
  const calls = filesIn(copy)
    .filter((file) => file.startsWith(`${notes}/call.`))
    .map((file) => readIn(copy, file)?.toString().split('\0') ?? []);
  const seen = calls
    .flatMap((call) => unitsOf(call, place))
    .filter(({ file }) => handedIn.has(file));
  const isAssumed = calls.length === 0 && made.length > 0;
  const found = isAssumed || build === undefined ? assumeUnits([...handedIn]) : seen;

  // The calls were noted in no order, and a grade may not depend on that.
  const sorted = found
    .map((unit) => JSON.stringify(unit))
    .sort()
    .map((text) => JSON.parse(text) as Unit);
  return {
    ...{ worked, isAssumed, handedIn, made },
    units: [...new Map(sorted.map((unit) => [unit.file, unit])).values()].slice(0, MAX_UNITS),
    async compile({ file, compiler, folder, flags }, more) {
      const [source, output] = [file, `${notes}/output`].map(
        (path) => `./${posix.relative(folder, path)}`,
      );
      const words = [compiler, ...flags, ...more, source!, '-o', output!];
      const quote = canWatch ? quoteWord : (word: string): string => `"${word}"`;
      const line = `cd ${quote(`./${folder}`)} && ${words.map(quote).join(' ')}`;
      const { exitCode, stderr } = await copy.run(line, { LC_ALL: 'C' });
      return {
        worked: exitCode === 0,
        output: readIn(copy, `${notes}/output`)?.toString() ?? '',
        messages: stderr,
        place: (name) => place(folder, name),
      };
    },
  };
}

function unitsOf(
  [cwd = '', compiler = '', ...args]: readonly string[],
  place: (folder: string, name: string) => string,
): Unit[] {
  if (!COMPILERS.includes(compiler) || args.some((arg) => /^-(E|MM?)$/.test(arg))) return [];
  const folder = place('', cwd) || '.';
  const flags = args.filter(
    (arg, at) =>
      KEPT_FLAG.test(arg) || KEPT_WITH_VALUE.test(arg) || KEPT_WITH_VALUE.test(args[at - 1] ?? ''),
  );
  const isCpp = compiler.endsWith('++') || args.some((arg) => /^(-x)?c\+\+$/.test(arg));
  return args
    .filter((arg) => !arg.startsWith('-') && isSource(arg))
    .map((arg) => ({
      file: place(folder, arg),
      isC: !isCpp && arg.endsWith('.c'),
      compiler,
      folder,
      flags,
    }));
}

function assumeUnits(files: readonly string[]): Unit[] {
  const compiler = COMPILERS.find(findOnPath) ?? 'cc';
  const headers = files.filter((file) => file.endsWith('.h'));
  const flags = [...new Set(headers.map((file) => `-I${posix.dirname(file)}`))];
  return files
    .filter(isSource)
    .map((file) => ({ file, isC: file.endsWith('.c'), compiler, folder: '.', flags }));
}

function isSource(name: string): boolean {
  return name.endsWith('.c') || CPP_FILE.test(name);
}
