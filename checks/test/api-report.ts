import { join, normalize } from 'node:path';
import ts from 'typescript';
import { read, ROOT } from './project.ts';

const printer = ts.createPrinter({ removeComments: true });

/** Each entry point's exports, and every declaration of the package that they lead to. */
export function reportOf(folder, passedOn = []) {
  const { name, exports } = JSON.parse(read(`${folder}/package.json`));
  const entries = Object.entries(exports)
    .map(([path, target]) => [
      name + path.slice(1),
      target.types ?? target.replace(/\.js$/, '.d.ts'),
    ])
    .filter(([, file]) => file.endsWith('.d.ts'))
    .map(([entry, file]) => [entry, join(ROOT, folder, file)]);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const found = new Set();

  function follow(symbol) {
    const target =
      symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of target?.declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration)
        ? declaration.parent.parent
        : declaration;
      // What a package passes on from another of ours is part of what it offers.
      const path = normalize(statement.getSourceFile().fileName);
      const isOwn = [folder, ...passedOn].some((each) => path.startsWith(join(ROOT, each, 'dist')));
      if (isOwn && statement.parent && ts.isSourceFile(statement.parent) && !found.has(statement))
        add(statement);
    }
  }
  function add(statement) {
    found.add(statement);
    const visit = (node) =>
      void (ts.isIdentifier(node)
        ? follow(checker.getSymbolAtLocation(node))
        : ts.forEachChild(node, visit));
    visit(statement);
  }

  const lists = entries.map(([entry, file]) => {
    const symbols = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file)),
    );
    symbols.forEach(follow);
    return `${entry}\n${symbols
      .map((symbol) => `  ${symbol.name}\n`)
      .sort()
      .join('')}`;
  });
  const declarations = [...found]
    .map((statement) =>
      printer.printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile()),
    )
    .map((text) => `${text.replace(/^(export )?(declare )?/, '').replace(/^ *#private;\n/m, '')}\n`)
    .sort();
  return [...lists, ...declarations].join('\n');
}
