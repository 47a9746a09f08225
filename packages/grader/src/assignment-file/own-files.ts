// The instructor's files that an assignment file leads to: which are secret, and a hash of those
// that bear on a grade.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { quote } from '@tilegames/console/text';
import { Stop, systemReason } from '@tilegames/console/trouble';
import { isFile, isWithin, realPath, walk } from '../host/files.ts';
import { host } from '../host/index.ts';
import type { Case } from '../model/assignment.ts';
import { locate, type AssignmentFile } from './read.ts';

const SCRIPT = /\.(py|sh|bash|js|mjs|pl|rb|awk)$/;

/** Real paths. `sources` are the files that the cases were read from, and `supplied` is `--files`. */
export function secretsOf(
  file: AssignmentFile,
  { cases, sources }: { readonly cases: readonly Case[]; readonly sources: readonly string[] },
  supplied: string | undefined,
): string[] {
  const { path, solution, generate, checker } = file;
  const folder = realPath(locate(file, '.'));
  const given = supplied === undefined ? undefined : realPath(supplied);
  const named = [generate?.run, checker]
    .flatMap((line) => filesNamed(line, file))
    // A whole path that leads elsewhere is that of a tool, which students' programs may need too.
    .filter(({ word, real }) => !isAbsolute(word) || isWithin(folder, real))
    .map(({ real }) => real)
    .filter((real) => given === undefined || !isWithin(given, real));
  const own = [path ?? [], solution === undefined ? [] : locate(file, solution)].flat();
  const data = new Set(dataFilesOf(cases).map(realPath));
  const suites = sources.map(realPath).filter((each) => !data.has(each));
  return [...new Set([...own.map(realPath), ...named, ...suites])];
}

/** A check runs in a student's copy, where a script that lies beside the assignment file is not. */
export function checkScriptsSupplied(file: AssignmentFile, supplied: string | undefined): void {
  for (const [name, { run }] of Object.entries(file.checks ?? {})) {
    const script = filesNamed(run, file).find(
      ({ word }) =>
        SCRIPT.test(word) && !isAbsolute(word) && !(supplied && isFile(join(supplied, word))),
    );
    if (!script) continue;
    const problem = `it runs in the submission's folder, which will not have your ${quote(script.word)}`;
    throw file.refuse(['checks', name], `${problem}. Move that into the folder under files`);
  }
}

/** Points and marks are left out: they are put on a grade after it is kept. */
export function fingerprintOf(
  file: AssignmentFile,
  cases: readonly Case[],
  supplied: string | undefined,
): string {
  const { rules, source, checks = {}, checker, wording } = file;
  const hash = createHash('sha256');
  const add = (name: string, path: string): void => {
    try {
      const content = readFileSync(host.path(path));
      hash.update(JSON.stringify([name, content.length])).update(content);
    } catch (error) {
      throw new Stop(2, `cannot read ${path}: ${systemReason(error)}`);
    }
  };
  hash.update(JSON.stringify({ rules, source, checks, checker, wording }));
  for (const line of [checker, ...Object.values(checks).map(({ run }) => run)]) {
    for (const { word, real } of filesNamed(line, file)) add(word, real);
  }
  for (const path of dataFilesOf(cases)) add('', path);
  if (supplied !== undefined) {
    const paths = [...walk(supplied)].map(({ path }) => path).filter(isFile);
    for (const path of paths.sort()) add(relative(supplied, path), path);
  }
  return hash.digest('hex');
}

function dataFilesOf(cases: readonly Case[]): string[] {
  return [...new Set(cases.flatMap(({ dataFiles = {} }) => Object.values(dataFiles)))];
}

/** The words of a line of shell that are files, as seen from the assignment file. */
export function filesNamed(
  line: string | undefined,
  file: AssignmentFile,
): { word: string; real: string }[] {
  const words = [...(line ?? '').matchAll(/"([^"]*)"|'([^']*)'|[^\s"'=;&|<>()]+/g)];
  return words
    .map(([whole, double, single]) => double ?? single ?? whole)
    .map((word) => ({ word, real: realPath(locate(file, word)) }))
    .filter(({ real }) => isFile(real));
}
