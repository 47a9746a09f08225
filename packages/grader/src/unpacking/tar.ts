// Reading a tar file, gzipped or not. It has no table of contents, so its entries come one by one.
import { createReadStream } from 'node:fs';
import { posix } from 'node:path';
import { pipeline, Transform, type Writable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract, type Header } from 'tar-stream';
import { host } from '../host/index.ts';
import { MAX_MEGABYTES, TOO_LARGE, type Entry } from './entry.ts';

/** Headers and padding belong to no file, and without this limit could go on for ever. */
const MAX_STREAM_BYTES = 2 * MAX_MEGABYTES * 2 ** 20;

/** An entry can be read only until the next is asked for. */
export async function* readTar(path: string, isGzipped: boolean): AsyncIterable<Entry> {
  let bytes = 0;
  const limit = new Transform({
    transform(chunk: Buffer, _, next) {
      next((bytes += chunk.length) > MAX_STREAM_BYTES ? new Error(TOO_LARGE) : null, chunk);
    },
  });
  async function* explained<Piece>(pieces: AsyncIterable<Piece>): AsyncIterable<Piece> {
    try {
      yield* pieces;
    } catch (cause) {
      const reason = bytes > MAX_STREAM_BYTES ? TOO_LARGE : 'it is damaged or cut short';
      throw new Error(reason, { cause });
    }
  }

  const tar = extract();
  const stages = [createReadStream(host.path(path)), ...(isGzipped ? [createGunzip()] : []), limit];
  // An error in any stage ends `tar` with it, and so comes out of the loop.
  pipeline([...stages, tar as unknown as Writable], () => undefined);
  for await (const content of explained(tar)) {
    const entry = entryOf(content.header, () => explained(content as AsyncIterable<Buffer>));
    if (entry) yield entry;
    content.resume();
  }
}

/** Devices and pipes have no place in a submission. */
function entryOf(header: Header, read: Entry['read']): Entry | undefined {
  const { name: path, type, size, mode, mtime: modified, linkname } = header;
  const common = { path, size, mode, modified, read };
  if (type === 'directory') return { ...common, kind: 'folder' };
  if (type === 'file' || type === 'contiguous-file') return { ...common, kind: 'file' };
  if (type !== 'symlink' && type !== 'link') return undefined;
  // A hard link names its file from the top of the archive.
  const target = type === 'link' ? posix.relative(posix.dirname(path), linkname) : linkname;
  return { ...common, kind: 'link', read: () => [Buffer.from(target)] };
}
