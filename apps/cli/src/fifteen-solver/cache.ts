// A cache file is the SHA-256 of its name and content, and then the content. The name holds the
// version, so that two releases on one machine do not take turns to rebuild one file.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { writeWhole } from '@tilegames/console/files';
import { systemReason, warn } from '@tilegames/console/trouble';

const CHECKSUM_BYTES = 32;
const MAX_BYTES = 64 * 1024 * 1024;

/**
 * What `build` gives, from a file if that is sound. Trouble with the file is only a warning. It
 * needs no lock: runs that overlap each put a whole file in place, and their bytes are the same.
 */
export function cached(file: string, build: () => Uint8Array): Uint8Array {
  if (existsSync(file)) {
    const content = read(file);
    if (content) return content;
    warn(`${file} is damaged or unreadable, and will be built again`);
  }
  const content = build();
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeWhole(file, Buffer.concat([checksumOf(file, content), content]));
  } catch (error) {
    const reason = systemReason(error).replace(`cannot write ${file}: `, '');
    warn(`cannot keep ${file} for the next run: ${reason}`);
  }
  return content;
}

function read(file: string): Uint8Array | undefined {
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > MAX_BYTES) return undefined;
    const bytes = readFileSync(file);
    const content = bytes.subarray(CHECKSUM_BYTES);
    return checksumOf(file, content).equals(bytes.subarray(0, CHECKSUM_BYTES))
      ? content
      : undefined;
  } catch {
    return undefined;
  }
}

function checksumOf(file: string, content: Uint8Array): Buffer {
  return createHash('sha256').update(basename(file)).update(content).digest();
}
