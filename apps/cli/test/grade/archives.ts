// Made-up submissions, and the archives that they arrive in.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { folderWith } from './cli.ts';

/** Programs for `echoSuite(2)`: one that passes both cases, and one that passes the first. */
export const RIGHT = '#!/bin/sh\ncat\n';
export const HALF_RIGHT = '#!/bin/sh\nsed s/2/two/\n';

/** The content of a file may come with fflate's options, as `[content, { mtime }]`. */
export function zip(files, options = {}) {
  const entries = Object.entries(files).map(([path, file]) => {
    const [content, own = {}] = Array.isArray(file) ? file : [file];
    return [path, [Buffer.from(content), own]];
  });
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

/** An entry of a zip that is a symbolic link. */
export const link = (target) => [target, { os: 3, attrs: (0o120777 << 16) >>> 0 }];

/** A tar.gz, as the system's own tar makes it. */
export const tarball = (files) =>
  execFileSync('tar', ['-czf', '-', '.'], { cwd: folderWith(files) });

/** The same bytes, with some swapped for others of the same length. Both are given in Latin-1. */
export const patched = (bytes, from, to) =>
  Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');

export const textOf = (...path) => readFileSync(join(...path), 'utf8');
