// The files that a build uses, as trees of C.
import { join } from 'node:path';
import { decodeText } from '@tilegames/console/files';
import { Language, Parser, type Node } from 'web-tree-sitter';
import type { Copy } from '../model/course.ts';
import { MEGABYTE } from '../model/run.ts';
import { readIn, type Compilation } from './compilation.ts';

/** The preprocessor's note of where the next line comes from. */
const LINE_MARKER = /^#(?:line)? (\d+) "(.*)"/;
const CONDITIONAL = /^preproc_(if|ifdef|elif|elifdef|else)$/;

export interface SourceFile {
  readonly path: string;
  readonly isSupplied: boolean;
  readonly root: Node;
  /** Whether the compiler gets to see this part, which an `#if` may keep from it. */
  readonly isCompiled: (node: Node) => boolean;
}

let language: Promise<Language> | undefined;

/** The bundle has the two WebAssembly files beside it. */
async function loadLanguage(): Promise<Language> {
  const beside = (name: string): string => join(import.meta.dirname, 'tree-sitter', name);
  await Parser.init({ locateFile: beside });
  return Language.load(beside('tree-sitter-c.wasm'));
}

/** Lends the trees, whose memory is not collected for us. */
export async function withSyntax<Result>(
  copy: Copy,
  compilation: Compilation,
  supplied: ReadonlySet<string>,
  use: (files: readonly SourceFile[]) => Result,
): Promise<Result> {
  const used = await linesUsed(compilation);
  const grammar = await (language ??= loadLanguage());
  const parser = new Parser().setLanguage(grammar);
  const parsed = [...used].map(([path, lines]) => {
    const tree = parser.parse(decodeText(readIn(copy, path, MEGABYTE) ?? Buffer.alloc(0)))!;
    return { path, lines, tree };
  });
  try {
    return use(
      parsed.map(({ path, lines, tree }) => ({
        path,
        isSupplied: supplied.has(path),
        root: tree.rootNode,
        isCompiled: (node) => !lines || !isConditional(node) || hasLineIn(node, lines),
      })),
    );
  } finally {
    for (const { tree } of parsed) tree.delete();
    parser.delete();
  }
}

/** For each file that a unit is or includes, the lines that leave any code, if the compiler tells. */
async function linesUsed({
  units,
  handedIn,
  compile,
}: Compilation): Promise<Map<string, Set<number> | undefined>> {
  const used = new Map<string, Set<number> | undefined>();
  for (const unit of units) {
    const { worked, output, place } = await compile(unit, ['-E']);
    let [lines, number]: [Set<number> | undefined, number] = [undefined, 0];
    for (const line of worked ? output.split('\n') : []) {
      const marker = LINE_MARKER.exec(line);
      if (marker) {
        const path = place(marker[2]!.replace(/\\(.)/g, '$1'));
        if (handedIn.has(path)) used.set(path, used.get(path) ?? new Set());
        [lines, number] = [used.get(path), Number(marker[1])];
      } else {
        if (line.trim()) lines?.add(number);
        number++;
      }
    }
    if (!used.has(unit.file)) used.set(unit.file, undefined);
  }
  return used;
}

function isConditional(node: Node): boolean {
  for (let above = node.parent; above; above = above.parent) {
    if (CONDITIONAL.test(above.type)) return true;
  }
  return false;
}

function hasLineIn({ startPosition, endPosition }: Node, lines: ReadonlySet<number>): boolean {
  for (let row = startPosition.row; row <= endPosition.row; row++)
    if (lines.has(row + 1)) return true;
  return false;
}

/** A node's parts, with those of each `#if` in its place. What the compiler does not see is left out. */
export function partsOf(node: Node, file: SourceFile): Node[] {
  const heads = ['condition', 'name'].map((field) => node.childForFieldName(field)?.id);
  return node.namedChildren
    .filter(({ id }) => !CONDITIONAL.test(node.type) || !heads.includes(id))
    .flatMap((child) => (CONDITIONAL.test(child.type) ? partsOf(child, file) : [child]))
    .filter((part) => part.type !== 'comment' && !part.type.startsWith('preproc_'))
    .filter(file.isCompiled);
}

/** The first place in a part that is not C as the parser knows it. */
export function errorIn(part: Node): Node | undefined {
  if (!part.hasError) return undefined;
  let node = part;
  for (let inner; !node.isError && (inner = node.children.find(({ hasError }) => hasError));)
    node = inner;
  return node;
}
