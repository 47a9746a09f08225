// Finding the file behind the name of a program.
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { host } from './index.ts';

export function pathFolders(): string[] {
  return (process.env.PATH ?? '').split(delimiter).filter(Boolean);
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

export function isExecutable(path: string): boolean {
  try {
    accessSync(host.path(path), constants.X_OK);
    return statSync(host.path(path)).isFile();
  } catch {
    return false;
  }
}
