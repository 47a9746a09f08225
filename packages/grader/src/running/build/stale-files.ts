// Clearing compiled files away before a build, so that the source is what is graded.
import { utimesSync } from 'node:fs';
import { join, parse, relative } from 'node:path';
import { listSome } from '@tilegames/console/text';
import { SOURCE, targetOf } from '../../host/compiled.ts';
import { remove, startOf, walk } from '../../host/files.ts';
import { host } from '../../host/index.ts';
import { MEGABYTE } from '../../model/run.ts';

const LINKED = /\.(o|obj|a|lib|so(\.\d+)*|dylib|dll|node|class|jar)$/i;
/** What installers have filled, and no build makes again. */
const INSTALLED = /(^|[/\\])(node_modules|\.?venv|site-packages)[/\\]/;
const LONG_AGO = new Date('1981-01-01');

/**
 * Removes from a copy what a build could take for its own work, and says so. An object or a library
 * that has no source of its name stays: a course may hand those out.
 */
export function removeCompiled(
  folder: string,
  command: readonly string[],
  supplied: ReadonlySet<string> = new Set(),
): string[] {
  const files = [...walk(folder)]
    .filter(({ stats }) => stats.isFile())
    .map(({ path }) => relative(folder, path))
    .filter((name) => !INSTALLED.test(name) && !supplied.has(name))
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
    [
      'Compiled files were removed from the copy that is built, so that the source is what is graded',
      removed,
    ],
    ['Compiled files with no source of their name were left for the build to use', kept],
  ] as const;
  return notes.flatMap(([note, names]) =>
    names.length > 0 ? [`${note}: ${listSome(names)}.`] : [],
  );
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
