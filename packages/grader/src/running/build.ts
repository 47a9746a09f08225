// Making a submission ready to run: a copy of its folder, and a build in that copy.
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { dirname, sep } from 'node:path';
import { badEnding } from './ending.ts';
import type { Leftovers } from './leftovers.ts';

const MAX_MEGABYTES = 256;
const MAX_ENTRIES = 50_000;
const BUILD_SECONDS = 120;
const KEPT_LINES = 40;

/** Paths are bytes here, since names out of a Windows zip are often no UTF-8. */
export function inside(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(sep), name]);
}

/** Copies files, folders and links, but not `.git`. Throws past the limits. */
export function copySubmission(source: Buffer, target: string): void {
  let [bytes, entries] = [0, 0];
  const copyFolder = (from: Buffer, to: Buffer): void => {
    for (const name of readdirSync(from, 'buffer')) {
      const [original, copy] = [inside(from, name), inside(to, name)];
      if (String(name) === '.git' || String(original) === dirname(target)) continue;
      const stats = lstatSync(original);
      if ((bytes += stats.size) > MAX_MEGABYTES * 2 ** 20 || ++entries > MAX_ENTRIES) {
        throw new Error(`it is over the limit of ${MAX_MEGABYTES} MB or ${MAX_ENTRIES} files`);
      }
      if (stats.isSymbolicLink()) {
        symlinkSync(readlinkSync(original), copy);
      } else if (stats.isDirectory()) {
        mkdirSync(copy);
        copyFolder(original, copy);
      } else if (stats.isFile()) {
        copyFileSync(original, copy);
        chmodSync(copy, stats.mode | 0o600);
        // make goes by these times, and must not take an old program for a new one.
        utimesSync(copy, stats.atime, stats.mtime);
      }
    }
  };
  copyFolder(source, Buffer.from(target));
}

/** Runs a line of shell in a folder. If it fails, gives how, and what it printed. */
export async function build(
  line: string,
  cwd: string,
  leftovers: Leftovers,
): Promise<{ summary: string; output: string } | undefined> {
  const shell = process.platform === 'win32' ? ['cmd', '/c'] : ['/bin/sh', '-c'];
  const run = await leftovers.spawner.execute({
    command: [...shell, line],
    cwd,
    env: { ...process.env, PWD: cwd },
    seconds: BUILD_SECONDS,
    maxOutput: 4 * 2 ** 20,
  });
  if (run.exitCode === 0) return undefined;

  const lines = `${run.stdout.slice(-2000)}${run.stderr}`.trimEnd().split(/\r?\n/);
  // A compiler's first error is the one to fix, and warnings may have come before it.
  const from = lines.length > KEPT_LINES ? lines.findIndex((each) => /\berror\b/i.test(each)) : 0;
  const kept = lines.slice(Math.max(0, from - 2)).slice(0, KEPT_LINES);
  const output = kept.map((each) => each.slice(0, 300)).join('\n');
  const summary =
    run.end === 'exit' && run.exitCode
      ? `The build failed with exit code ${run.exitCode}.`
      : `The build ${badEnding(run) ?? 'failed'}.`;
  return { summary, output: structuredClone(output) };
}
