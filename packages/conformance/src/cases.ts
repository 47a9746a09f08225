import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from './encoding.ts';
import { EXTENSION, parseTranscript } from './parse.ts';
import type { Transcript } from './transcript.ts';

/** The project's own cases, each named by its folder and file, such as `fifteen/start-odd`. */
export function loadCases(folder = join(import.meta.dirname, '../cases')): Transcript[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(EXTENSION))
    .sort()
    .map((file) => ({
      ...parseTranscript(decodeText(readFileSync(join(folder, file))), file),
      name: file.slice(0, -EXTENSION.length).replaceAll('\\', '/'),
    }));
}
