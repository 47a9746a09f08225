// Where compilers and interpreters are, so that a sandbox can show them and nothing beside them.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { isWithin, realPath, startOf, orNothing } from '../../host/files.ts';
import { findOnPath, isExecutable, pathFolders } from '../../host/lookup.ts';
import { toolSettings } from './environment.ts';

/** What a toolchain keeps beside its `bin`. The folder as a whole may hold passwords too. */
const PARTS = /^(lib(64|exec)?|include|share|conf|pyvenv\.cfg|.+-linux-gnu)$/;
/** The same for pyenv, rbenv and their like, which are known by their `shims`. */
const MANAGER_PARTS = /^(bin|libexec|versions?|installs|plugins|pyenv\.d)$/;
const SCRIPT = /\.(py|[cm]?js|rb|pl|sh|jar)$/;

/**
 * The toolchains on the PATH, the folders that variables and compiler flags name, and the programs
 * and scripts that these commands name by their full path. Each command is a list of words.
 */
export function toolchainsFor(
  commands: readonly (readonly string[])[],
  env: NodeJS.ProcessEnv,
): string[] {
  const settings = toolSettings(env);
  const words = [...commands.flat(), ...settings.words];
  const programs = [...commands.map(([first = '']) => first), env.CC ?? '', env.CXX ?? '']
    .map((program) => (isAbsolute(program) ? program : findOnPath(program)))
    .filter((path) => path !== undefined)
    // A program on the PATH is often a link into its toolchain.
    .flatMap((path) => [path, realPath(path)])
    .filter(isExecutable);
  const bins = [
    ...pathFolders(env).filter(isAbsolute),
    ...programs.map(dirname).filter((each) => basename(each) === 'bin'),
  ];
  const home = realPath(homedir());
  return [
    ...bins.flatMap((bin) => [bin, ...partsBeside(bin, home)]),
    ...programs,
    ...settings.folders,
    ...words.flatMap((word) => /^-[IL](\/.*)/.exec(word)?.[1] ?? []),
    ...words.filter((word) => isAbsolute(word) && SCRIPT.test(word) && startOf(word)),
  ].filter(
    (path) => existsSync(path) && !isWithin(realPath(path), home) && realPath(path) !== '/tmp',
  );
}

function partsBeside(bin: string, home: string): string[] {
  const prefix = dirname(bin);
  if (prefix === '/' || realPath(prefix) === home) return [];
  if (basename(prefix) === '.cargo') return [join(dirname(prefix), '.rustup')];
  const parts = { bin: PARTS, shims: MANAGER_PARTS }[basename(bin)];
  return (
    (orNothing(() => readdirSync(prefix)) ?? [])
      .filter((name) => parts?.test(name))
      .map((name) => join(prefix, name))
      // This one is no part of a toolchain: it has the user's own data, and often their keys.
      .filter((path) => !path.endsWith('/.local/share'))
  );
}
