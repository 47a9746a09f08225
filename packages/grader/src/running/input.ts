import {
  closeSync,
  fstatSync,
  futimesSync,
  openSync,
  readSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { remove } from '../host/files.ts';
import { host } from '../host/index.ts';
import type { RunResult } from '../model/run.ts';

/**
 * A program's standard input. It is a file and not a pipe, as its position then tells how much has
 * been read. On Linux, a program that opens /dev/stdin gets a position of its own, and is given away
 * only by the file's time of access, which not every file system keeps.
 */
export class InputFile {
  readonly fd: number;
  readonly #length: number;
  readonly #path: string;
  readonly #showsAccess: boolean = false;

  /** `path` is free, and is so again once this is closed. */
  constructor(bytes: Uint8Array, path: string) {
    // A new file each time: cutting one short makes some file systems write it out first.
    writeFileSync(path, bytes, { flag: 'wx' });
    this.fd = openSync(path, 'r');
    this.#length = bytes.length;
    this.#path = path;
    if (!host.reopensStdin) return;
    unlinkSync(path);
    futimesSync(this.fd, 0, 0);
    readSync(this.fd, Buffer.alloc(1), 0, 1, 0);
    this.#showsAccess = this.#wasAccessed();
    futimesSync(this.fd, 0, 0);
  }

  /** Whether it is certain that none of it has been read. */
  isUntouched(): boolean {
    return this.#showsAccess && !this.#wasAccessed();
  }

  /** How much was read. Asking uses up the rest. */
  taken(): RunResult['read'] {
    if (this.#length === 0) return 'all';
    if (this.isUntouched()) return 'nothing';
    const unread = readSync(this.fd, Buffer.allocUnsafe(this.#length));
    if (unread === this.#length) return host.reopensStdin ? 'unknown' : 'nothing';
    return unread > 0 ? 'some' : 'all';
  }

  close(): void {
    closeSync(this.fd);
    if (!host.reopensStdin) remove(this.#path);
  }

  #wasAccessed(): boolean {
    return fstatSync(this.fd).atimeMs !== 0;
  }
}
