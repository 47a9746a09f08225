import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { EXTENSION, parseTranscript, type Transcript } from '@tilegames/transcript';

/** The project's own cases, each named by its folder and file, such as `fifteen/start-odd`. */
export function loadCases(folder = join(import.meta.dirname, '../cases')): Transcript[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(EXTENSION))
    .sort()
    .map((file) => ({
      ...parseTranscript(legacyHookDecode(readFileSync(join(folder, file))), file),
      name: file.slice(0, -EXTENSION.length).replaceAll('\\', '/'),
    }));
}
