// Gradescope: a folder submission_ID for each submission, and one file that says whose each is.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { Stop, systemReason } from '@tilegames/console/trouble';
import * as v from 'valibot';
import type { Student } from '../model/results.ts';
import type { Item } from './items.ts';
import type { DownloadReading } from './system.ts';

const METADATA = 'submission_metadata.yml';
const MAX_RECORD_LENGTH = 16 * 2 ** 20;

const text = v.optional(v.string(), '');
const RECORD = v.object({
  ':submitters': v.array(v.object({ ':name': text, ':sid': text, ':email': text })),
});

export async function gradescope(items: readonly Item[]): Promise<DownloadReading> {
  const metadata = items.find(({ name, children }) => name === METADATA && !children);
  if (!metadata) return { handIns: [], strays: items };
  const owners = await readOwners(metadata).catch((error: unknown) => {
    throw new Stop(2, `cannot read ${METADATA}: ${systemReason(error)}`);
  });

  const isSubmission = ({ name, children }: Item): boolean =>
    children !== undefined && (owners.has(name) || /^submission_\d+$/.test(name));
  const folders = new Map(items.filter(isSubmission).map((item) => [item.name, item]));
  const unknown = [...folders.keys()].filter((name) => !owners.has(name));
  return {
    // A zip leaves out a folder that is empty, but its student still needs a grade.
    handIns: [...new Set([...owners.keys(), ...unknown])].map((folder) => {
      const students = owners.get(folder) ?? [{ name: folder, id: '' }];
      const item = folders.get(folder);
      const name = students.map((student) => student.name).join(' and ');
      const owner = { name, students, system: 'gradescope' } as const;
      return { owner, parts: item ? [{ item, name: '' }] : [] };
    }),
    strays: items.filter((item) => item !== metadata && !isSubmission(item)),
    warnings: unknown.length > 0 ? [`${METADATA} names no student for ${unknown.join(', ')}`] : [],
  };
}

async function readOwners(metadata: Item): Promise<Map<string, Student[]>> {
  const { parseDocument, isMap, isNode } = await import('yaml');
  const owners = new Map<string, Student[]>();
  for await (const { source, line } of recordsIn(metadata)) {
    // As text, an id keeps its leading zeros.
    const document = parseDocument(source, { schema: 'failsafe', uniqueKeys: false });
    if (document.errors.length > 0) throw new Error(`the record at line ${line} is no YAML`);
    for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
      // The rest of a record may refer to parts of other records, and is left alone.
      const node: unknown = isMap(value) ? value.get(':submitters', true) : undefined;
      const record = v.safeParse(RECORD, {
        ':submitters': isNode(node) && (node.toJSON() as unknown),
      });
      const students = (record.success ? record.output[':submitters'] : []).map((each) => {
        const id = /^(~|null)?$/.test(each[':sid']) ? each[':email'] : each[':sid'];
        return { name: each[':name'] || id || String(key), id };
      });
      if (students.length > 0) owners.set(String(key), students);
    }
  }
  return owners;
}

/** The file holds every autograder result of the class too, so it is read a record at a time. */
async function* recordsIn(metadata: Item): AsyncIterable<{ source: string; line: number }> {
  const input = Readable.from(metadata.entries(METADATA)[0]?.read() ?? []);
  let record = { source: '', line: 1 };
  let count = 0;
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    count++;
    if (/^([\w"']|---)/.test(line)) {
      yield record;
      record = { source: '', line: count };
    }
    record.source += `${line}\n`;
    if (record.source.length > MAX_RECORD_LENGTH) {
      throw new Error(`the record at line ${record.line} is over the limit of 16 MB`);
    }
  }
  yield record;
}
