// The JSON files in which the grader keeps what it needs on a later run.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode, Stop, systemReason } from '@tilegames/console/trouble';
import * as v from 'valibot';
import { makeFolder, writeContent } from './output-file.ts';

/** They lie in folders of this name. */
export const OWN_FOLDER = '.tilegames';

const LATER = v.object({ version: v.pipe(v.number(), v.gtValue(1)) });

/** Gives nothing for a file that is missing or damaged. One of a later version is exit 2. */
export function readStored<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  let content: unknown;
  try {
    content = JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === 'ENOENT') return undefined;
    throw new Stop(2, `cannot read ${file}: ${systemReason(error)}`);
  }
  if (v.is(LATER, content)) {
    throw new Stop(2, `${file} was written by a later version of tilegames; use that one`);
  }
  const { success, output } = v.safeParse(schema, content);
  return success ? output : undefined;
}

export function writeStored(file: string, json: string): void {
  makeFolder(dirname(file));
  writeContent(file, `${json}\n`);
}
