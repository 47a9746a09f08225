// An archive is known by its name, and read by what its first bytes say that it is.
import { startOf } from '../host/files.ts';
import { MAX_ENTRIES, type Entries } from './entry.ts';

/** Jars and office documents are zips too, and are not meant. */
export const ARCHIVE = /\.(zip|tar|tgz|tar\.(gz|bz2|xz|zst)|rar|7z)$/i;

const STARTS = {
  zip: '504b',
  gzip: '1f8b',
  RAR: '52617221',
  '7z': '377abcaf',
  bzip2: '425a68',
  xz: 'fd377a58',
  zstd: '28b52ffd',
} as const;

export function kindOf(path: string): keyof typeof STARTS | 'tar' | 'empty' | undefined {
  const start = startOf(path, 512);
  if (!start) throw new Error('it cannot be read');
  if (start.length === 0) return 'empty';
  if (start.toString('latin1', 257, 262) === 'ustar') return 'tar';
  const kinds = Object.keys(STARTS) as (keyof typeof STARTS)[];
  return kinds.find((kind) => start.toString('hex', 0, 4).startsWith(STARTS[kind]));
}

/** Lends an archive's entries. Each reader is loaded only when it is needed. */
export async function withArchive(
  path: string,
  use: (entries: Entries) => Promise<void>,
): Promise<void> {
  const kind = kindOf(path);
  if (kind === 'empty') throw new Error('it is empty');
  if (kind === undefined) throw new Error('it is damaged, or no archive at all');
  if (kind === 'tar' || kind === 'gzip') {
    const { readTar } = await import('./tar.ts');
    return use(readTar(path, kind === 'gzip'));
  }
  if (kind !== 'zip') {
    throw new Error(`it is packed with ${kind}, and only zip, tar and tar.gz can be read`);
  }
  const { openZip } = await import('./zip.ts');
  const { entries, close } = await openZip(path, MAX_ENTRIES);
  return use(entries).finally(close);
}
