// Finding the file behind the name of a program.
import { constants, existsSync } from 'node:fs';
import { delimiter, dirname, normalize, resolve, sep } from 'node:path';
import { isWithin, realPath, allows, isFile } from './files.ts';
import { host } from './index.ts';

export function pathFolders(env = process.env): string[] {
  return (env.PATH ?? '').split(delimiter).filter(Boolean);
}

/** The file that a bare name runs. */
export function findOnPath(program: string): string | undefined {
  return pathFolders()
    .flatMap((folder) => host.programFiles(program).map((file) => resolve(folder, file)))
    .find(isExecutable);
}

/** A command's first word, with the extension that the system would add to it in the folder `home`. */
export function withExtension(program: string, home: string): string {
  const files = host.programFiles(program);
  if (files.every((file) => file === program)) return program;
  const onPath = host.isPath(program) ? undefined : findOnPath(program);
  return onPath ?? files.find((file) => isExecutable(resolve(home, file))) ?? program;
}

/**
 * A command that works in a copy of the current folder as it does here. A copy has nothing above it,
 * and a program that is only linked to looks for its other files beside its real self.
 */
export function forCopy(command: readonly string[]): string[] {
  const isLinkedProgram = (word: string): boolean =>
    dirname(word) === '.' &&
    host.isPath(word) &&
    isExecutable(word) &&
    !isWithin(realPath('.'), realPath(word));
  const isAbove = (word: string): boolean =>
    normalize(word).split(sep)[0] === '..' && existsSync(word);
  return command.map((word) => (isAbove(word) || isLinkedProgram(word) ? resolve(word) : word));
}

export function isExecutable(path: string): boolean {
  return allows(path, constants.X_OK) && isFile(path);
}
