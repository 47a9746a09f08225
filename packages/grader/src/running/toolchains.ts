// Where compilers and interpreters are, so that a sandbox can show them and nothing beside them.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { targetOf } from './compiled.ts';
import { isWithin, realPath, startOf } from '../host/files.ts';
import { findOnPath, pathFolders } from '../host/lookup.ts';
import { MEGABYTE } from '../model/run.ts';

/** What a toolchain keeps beside its `bin`. The folder as a whole may hold passwords too. */
const PARTS = ['bin', 'lib', 'lib64', 'libexec', 'include', 'conf', 'pyvenv.cfg'];
/** The same for pyenv, rbenv and their like, which are known by their `shims`. */
const MANAGER_PARTS = ['bin', 'libexec', 'versions', 'version', 'installs', 'plugins', 'pyenv.d'];
const SCRIPT = /\.(py|[cm]?js|rb|pl|sh|jar)$/;

/**
 * The toolchains on the PATH, and the programs and scripts that a command names by their full path.
 * The command works as typed in `folder`.
 */
export function toolchainsFor(words: readonly string[], folder: string): string[] {
  const [program = ''] = words;
  // Each path slows every start, and a compiled program names those that it loads libraries from.
  const start = program.includes('/') ? startOf(resolve(folder, program), MEGABYTE) : undefined;
  const isNeeded = (bin: string): boolean =>
    !start || !targetOf(start) || start.includes(dirname(bin));
  const named = words.filter(
    (word) => isAbsolute(word) && (word === program || SCRIPT.test(word)) && startOf(word),
  );
  // A program on the PATH is often a link into its toolchain.
  const real = realPath(isAbsolute(program) ? program : (findOnPath(program) ?? '/'));
  const tools = [program, real].filter((path) => isAbsolute(path) && startOf(path));
  const bins = [
    ...pathFolders().filter(isAbsolute).filter(isNeeded),
    ...tools.map(dirname).filter((each) => basename(each) === 'bin'),
  ];
  const home = realPath(homedir());
  const folders = bins.flatMap((bin) => partsBeside(bin, home));
  return [...folders, ...named, ...tools].filter(
    (path) => existsSync(path) && !isWithin(realPath(path), home),
  );
}

function partsBeside(bin: string, home: string): string[] {
  const prefix = dirname(bin);
  if (prefix === '/' || realPath(prefix) === home) return [bin];
  if (basename(prefix) === '.cargo') return [bin, join(dirname(prefix), '.rustup')];
  const parts = { bin: PARTS, shims: MANAGER_PARTS }[basename(bin)] ?? [];
  return [bin, ...parts.map((part) => join(prefix, part))];
}
