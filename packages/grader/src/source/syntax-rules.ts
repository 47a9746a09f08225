// The source rules that are read from the trees of a program's files.
import { listSome } from '@tilegames/console/text';
import type { Node } from 'web-tree-sitter';
import type { Offences } from './offences.ts';
import { errorIn, partsOf, type SourceFile } from './syntax.ts';

const DECLARES = [
  'declaration',
  'type_definition',
  'struct_specifier',
  'enum_specifier',
  'union_specifier',
];
/** Expressions that work something out or choose, where a call would leave that to a function. */
const COMPUTES = ['binary_expression', 'conditional_expression', 'update_expression'];
const STATEMENTS: Readonly<Partial<Record<string, string>>> = {
  if_statement: 'an if',
  switch_statement: 'a switch',
  for_statement: 'a loop',
  while_statement: 'a loop',
  do_statement: 'a loop',
  goto_statement: 'a goto',
  labeled_statement: 'a label',
};

interface Part {
  readonly file: SourceFile;
  readonly node: Node;
}

const at = ({ path }: SourceFile, node: Node): string => `${path}:${node.startPosition.row + 1}`;
const own = (files: readonly SourceFile[]): SourceFile[] =>
  files.filter((file) => !file.isSupplied);

function topLevel(files: readonly SourceFile[]): Part[] {
  return files.flatMap((file) => {
    const nodes = file.root.isError ? [file.root] : partsOf(file.root, file);
    return nodes.map((node) => ({ file, node }));
  });
}

/** The first place in each of the student's files that cannot be parsed. */
export function unparsed(files: readonly SourceFile[]): string[] {
  return own(files).flatMap((file) => {
    const error = topLevel([file])
      .map(({ node }) => errorIn(node))
      .find(Boolean);
    return error ? [at(file, error)] : [];
  });
}

/** From a declarator's name outwards: `*f(void)` is a function first, and `(*f)(void)` a pointer. */
function unwrap(declarator: Node): { name: string; layers: Node[] } {
  const layers: Node[] = [];
  let node = declarator;
  while (node.type.endsWith('declarator')) {
    if (/^(pointer|array|function)_/.test(node.type)) layers.unshift(node);
    const inner = node.childForFieldName('declarator') ?? node.firstNamedChild;
    if (!inner) break;
    node = inner;
  }
  return { name: node.text, layers };
}

const hasWord = (node: Node, word: string): boolean =>
  node.namedChildren.some(
    ({ type, text }) => /_(qualifier|specifier)$/.test(type) && text === word,
  );

function isVariable(declaration: Node, declarator: Node): boolean {
  const { layers } = unwrap(declarator);
  const value = declarator.childForFieldName('value');
  if (layers[0]?.type === 'function_declarator') return false;
  if (hasWord(declaration, 'extern') && !value) return false;
  const pointer = layers.find(({ type }) => type === 'pointer_declarator');
  if (hasWord(pointer ?? declaration, 'const') || hasWord(declaration, 'constexpr')) return false;
  // `const char *TITLE = "..."` is how most people write a constant, though the pointer could change.
  const isText = (value?.descendantsOfType('string_literal').length ?? 0) > 0;
  return !(isText && hasWord(declaration, 'const'));
}

export function noGlobals(files: readonly SourceFile[]): Offences {
  const parts = topLevel(own(files));
  const offences = parts
    .filter(({ node }) => node.type === 'declaration' && !node.hasError)
    .flatMap(({ file, node }) =>
      node
        .childrenForFieldName('declarator')
        .filter((declarator) => isVariable(node, declarator))
        .map((each) => `${at(file, each)}: ${unwrap(each).name} is a global variable.`),
    );
  const isUnsure = parts.some(({ node }) => node.hasError && node.type !== 'function_definition');
  return { offences, isUnsure };
}

export function usesStruct(files: readonly SourceFile[]): Offences {
  const all = (among: readonly SourceFile[], types: string[]): Part[] =>
    among.flatMap((file) =>
      file.root
        .descendantsOfType(types)
        .filter(file.isCompiled)
        .map((node) => ({ file, node })),
    );
  const defined = all(files, ['struct_specifier']).filter(({ node }) =>
    node.childForFieldName('body'),
  );
  const tags = new Set(defined.map(({ node }) => node.childForFieldName('name')?.text));
  const aliases = new Set<string>();
  const hasStructType = ({ node }: Part): boolean => {
    const type = node.childForFieldName('type');
    if (type?.type !== 'struct_specifier') return aliases.has(type?.text ?? '');
    return (
      type.childForFieldName('body') !== null || tags.has(type.childForFieldName('name')?.text)
    );
  };
  for (const part of all(files, ['type_definition'])) {
    if (!hasStructType(part)) continue;
    for (const each of part.node.childrenForFieldName('declarator')) aliases.add(unwrap(each).name);
  }

  const users = all(own(files), ['declaration', 'parameter_declaration', 'function_definition']);
  if (users.some(hasStructType)) return { offences: [] };
  if (unparsed(files).length > 0) return { offences: [], isUnsure: true };
  const [first] = defined;
  const offence = first
    ? `${at(first.file, first.node)}: this struct is never used.`
    : `There is no struct in ${listSome(files.map(({ path }) => path))}.`;
  return { offences: [offence] };
}

export function twoFiles(files: readonly SourceFile[]): Offences {
  const withCode = own(files).filter(
    (file) => file.path.endsWith('.c') && topLevel([file]).length > 0,
  );
  if (withCode.length >= 2) return { offences: [] };
  const [only] = withCode;
  return {
    offences: [
      only
        ? `${only.path}:1: the build uses no other .c file with code in it.`
        : 'The build uses no .c file.',
    ],
  };
}

export function mainOnlyCalls(files: readonly SourceFile[]): Offences {
  const mains = topLevel(files).filter(
    ({ node }) =>
      node.type === 'function_definition' &&
      unwrap(node.childForFieldName('declarator')!).name === 'main',
  );
  const judged = mains.filter(({ file }) => !file.isSupplied);
  const offences = judged.flatMap(({ file, node }) => {
    const statements = [node.childForFieldName('body')!];
    for (const each of statements) {
      if (each.type === 'compound_statement') statements.push(...partsOf(each, file));
    }
    return statements.flatMap((statement) => {
      const what = STATEMENTS[statement.type] ?? (isPlain(statement) ? undefined : 'a calculation');
      return what ? [`${at(file, statement)}: main has ${what}. Move it into a function.`] : [];
    });
  });
  return { offences, isUnsure: mains.length === 0 || judged.some(({ node }) => node.hasError) };
}

/** A declaration, a call, a `return`, or an assignment of a value or of what a call gives. */
function isPlain(statement: Node): boolean {
  if (statement.hasError || statement.type === 'compound_statement') return true;
  if (DECLARES.includes(statement.type)) return true;
  const nodes = [statement];
  for (const node of nodes) {
    const isUpdate =
      node.type === 'assignment_expression' && node.childForFieldName('operator')?.text !== '=';
    if (isUpdate || COMPUTES.includes(node.type)) return false;
    if (node.type !== 'call_expression') nodes.push(...node.namedChildren);
  }
  return true;
}
