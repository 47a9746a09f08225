// Cases kept as `input/input00.txt` with `output/output00.txt`, or as `input/a.txt` with `output/a.txt`.
import { basename, dirname, join, parse, resolve } from 'node:path';
import type { CasePlace } from './form.ts';
import { named } from './listing.ts';

const FOLDERS = { in: ['input', 'inputs'], out: ['output', 'outputs'] } as const;
/** How a file's name may say again which of the two it is. */
const SAYS = {
  in: /^in(put)?(?![a-z])[-_]?(?=.)|[-_.]in(put)?$/i,
  out: /^out(put)?(?![a-z])[-_]?(?=.)|[-_.]out(put)?$/i,
};

export function pairedFoldersIn(home: string): string[] {
  return named(home, ...FOLDERS.in, ...FOLDERS.out);
}

export function placeInPair(file: string): CasePlace | undefined {
  const folder = basename(resolve(dirname(file))).toLowerCase();
  const part = (['in', 'out'] as const).find((each) =>
    FOLDERS[each].some((name) => name === folder),
  );
  const { name, ext } = parse(file);
  if (part === undefined || !['', '.txt', `.${part}`].includes(ext.toLowerCase())) return undefined;
  const home = join(dirname(file), '..');
  // Alone, a folder called `input` may as well hold a program's data.
  const isPaired = named(home, ...FOLDERS[part === 'in' ? 'out' : 'in']).length > 0;
  if (!isPaired && !/^(in|out)put\d+$/i.test(name)) return undefined;
  return { stem: join(home, name.replace(SAYS[part], '')), part };
}

/** Where the answer to an input belongs, if that is in such a folder. */
export function answerInPair(input: string): string | undefined {
  if (!placeInPair(input)) return undefined;
  const home = join(dirname(input), '..');
  const [folder = join(home, 'output')] = named(home, ...FOLDERS.out);
  return join(folder, basename(input).replace(/(?<![a-z])in(?=put|[^a-z]|$)/gi, 'out'));
}
