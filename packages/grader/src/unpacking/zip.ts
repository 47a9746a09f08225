// Reading a zip: its table of contents at once, and each file only when it is wanted.
import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, read, readSync } from 'node:fs';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { quote } from '@tilegames/console/text';
import {
  Entry as ZipEntry,
  fromRandomAccessReaderPromise,
  getFileNameLowLevel,
  RandomAccessReader,
  type ZipFile,
} from 'yauzl';
import { fromBytes } from '../host/bytes.ts';
import { host } from '../host/index.ts';
import type { Entry } from './entry.ts';

const UNIX = 3;
const UNICODE_NAME_FIELD = 0x7075;
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];
const END = { signature: 'PK\x05\x06', length: 22, commentLengthAt: 20 };
const SEARCHED_BYTES = 128 * 1024;
const CHUNK_BYTES = 64 * 1024;

export interface Zip {
  readonly entries: readonly Entry[];
  readonly close: () => void;
}

export async function openZip(path: string, maxEntries: number): Promise<Zip> {
  const fd = openSync(host.path(path), 'r');
  const entries: Entry[] = [];
  let zip: ZipFile;
  try {
    // yauzl would refuse a whole class over one bad name, so the names are read here.
    zip = await fromRandomAccessReaderPromise(new FileReader(fd), lengthOfZip(fd), {
      decodeStrings: false,
      autoClose: false,
    });
    if (zip.entryCount <= maxEntries) {
      for await (const each of zip.eachEntry()) entries.push(entryOf(each, zip));
    }
  } catch (cause) {
    closeSync(fd);
    throw new Error('it is damaged or cut short', { cause });
  }
  if (zip.entryCount <= maxEntries) return { entries, close: () => closeSync(fd) };
  closeSync(fd);
  throw new Error(`it is over the limit of ${maxEntries} files`);
}

/** Mail and web servers add bytes after a zip's last record. Other readers overlook them; yauzl does not. */
function lengthOfZip(fd: number): number {
  const { size } = fstatSync(fd);
  const start = Math.max(0, size - SEARCHED_BYTES);
  const tail = Buffer.alloc(size - start);
  readSync(fd, tail, { position: start });
  const at = tail.lastIndexOf(END.signature, -END.length);
  if (at < 0) return size;
  return Math.min(size, start + at + END.length + tail.readUInt16LE(at + END.commentLengthAt));
}

/** Only with a reader of its caller's does yauzl take a length other than the file's. */
class FileReader extends RandomAccessReader {
  readonly #fd: number;

  constructor(fd: number) {
    super();
    this.#fd = fd;
  }

  override read(...args: Parameters<RandomAccessReader['read']>): void {
    read(this.#fd, ...args);
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.#chunks(start, end), { objectMode: false });
  }

  *#chunks(start: number, end: number): Iterable<Buffer> {
    for (let position = start; position < end; position += CHUNK_BYTES) {
      const chunk = Buffer.alloc(Math.min(CHUNK_BYTES, end - position));
      yield chunk.subarray(0, readSync(this.#fd, chunk, { position }));
    }
  }
}

function entryOf(entry: ZipEntry, zip: ZipFile): Entry {
  const path = nameOf(entry).replaceAll('\\', '/');
  const mode = entry.externalFileAttributes >>> 16;
  const place = placeOf(entry);
  const leaf = (mode & TYPE_BITS) === LINK_TYPE ? 'link' : 'file';
  return {
    path,
    kind: path.endsWith('/') ? 'folder' : leaf,
    size: entry.uncompressedSize,
    mode,
    modified: entry.getLastModDate(),
    read: () => contentOf(place, path, zip),
  };
}

/** Just what it takes to read a file. A download's table of contents stays in memory throughout. */
function placeOf(entry: ZipEntry): ZipEntry {
  const { relativeOffsetOfLocalHeader, compressedSize, uncompressedSize } = entry;
  const { compressionMethod, generalPurposeBitFlag, crc32 } = entry;
  const where = { relativeOffsetOfLocalHeader, compressedSize, uncompressedSize };
  return Object.assign(new ZipEntry(), where, { compressionMethod, generalPurposeBitFlag, crc32 });
}

/** Many programs write UTF-8 without saying so. Of the others, only Windows has a known code page. */
function nameOf(entry: ZipEntry): string {
  const { fileNameRaw, extraFields, versionMadeBy } = entry;
  const hasUnicode = extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
  return !hasUnicode && (isUtf8(fileNameRaw) || versionMadeBy >> 8 === UNIX)
    ? fromBytes(fileNameRaw)
    : getFileNameLowLevel(entry.generalPurposeBitFlag, fileNameRaw, extraFields, true);
}

async function* contentOf(entry: ZipEntry, path: string, zip: ZipFile): AsyncIterable<Buffer> {
  if (entry.isEncrypted()) throw new Error('it is locked with a password');
  if (!entry.canDecodeFileData()) {
    throw new Error(`${quote(path)} in it is compressed by another method than Deflate`);
  }
  const damaged = `it is damaged at ${quote(path)}`;
  let checksum = 0;
  try {
    // yauzl stops a file that is longer than it claims, but leaves the checksum to us.
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (cause) {
    throw new Error(damaged, { cause });
  }
  if (checksum !== entry.crc32) throw new Error(damaged);
}
