// A YAML file of the instructor's, with the line of each key for the messages about it.
import { nameOf, readText } from '@tilegames/console/files';
import { quote } from '@tilegames/console/text';
import { Stop } from '@tilegames/console/trouble';
import type { Node, Scalar } from 'yaml';

const MAX_MEGABYTES = 1;

/** What lies behind many an error that YAML has only its own words for. */
const PITFALLS = [
  [/^```/m, '. Leave out the lines of backticks'],
  [/(^ *|:)\xa0/m, '. The file has a no-break space where YAML needs a plain one'],
  [/(^|[\s[{,])\*/, '. A name that starts with * needs quotes'],
] as const;

/** The error for the value under these keys. It names the file and the line. */
export type Refuse = (keys: readonly (string | number)[], problem: string) => Stop;

export interface Yaml {
  /** Maps, arrays and strings. Every value is read as text, so that `01` and `no` stay names. */
  readonly content: unknown;
  readonly refuse: Refuse;
}

export async function readYaml(path: string): Promise<Yaml> {
  const [file, text] = [nameOf(path), readText(path, MAX_MEGABYTES)];
  const { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } =
    await import('yaml');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
    // The library's own check compares every key with every other.
    uniqueKeys: false,
  });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const stopAt = (offset: number | undefined, problem: string): Stop =>
    new Stop(2, `${file}:${lineAt(offset)}: ${problem}`);

  const advice = PITFALLS.find(([sign]) => sign.test(text))?.[1] ?? '';
  const [error] = document.errors;
  if (error) {
    const line = text.split('\n')[lineAt(error.pos[0]) - 1] ?? '';
    const problem = error.code === 'MULTIPLE_DOCS' ? 'A second document starts' : error.message;
    throw stopAt(error.pos[0], `cannot read ${quote(line.trim())}. ${problem}${advice}`);
  }
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) {
          throw stopAt(key.range?.[0], `${quote(String(key.value))} is here a second time`);
        }
        seen.add(key.value);
      }
    },
  });

  const refuse: Refuse = (keys, problem) => {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of keys) {
      const pair = isMap<Scalar, Node>(node) && node.items.find((each) => each.key.value === key);
      node = pair ? pair.value : isSeq(node) && node.items[Number(key)];
      const marker = pair ? pair.key : node;
      if (isNode(marker)) offset = marker.range?.[0] ?? offset;
    }
    return stopAt(offset, problem);
  };
  try {
    return { content: document.toJS({ mapAsMap: true }), refuse };
  } catch (thrown) {
    throw new Stop(2, `${file}: ${(thrown as Error).message}${advice}`);
  }
}
