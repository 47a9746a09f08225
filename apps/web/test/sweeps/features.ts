// Finds the features of the web that source code uses, by their paths in MDN's compatibility data.
import { createRequire } from 'node:module';
import ts from 'typescript';

// Through `import`, Vitest would take seconds to transform its 20 MB.
const MDN = createRequire(import.meta.url)('@mdn/browser-compat-data');

const entryOf = (path) => path.split('.').reduce((entry, key) => entry?.[key], MDN)?.__compat;

/** Features that have no name of their own in the code. */
const CSS_FORMS = {
  'css.selectors.nesting': /&/,
  'css.types.color.lch.relative_syntax': /lch\(\s*from/,
  'css.types.color.rgb.relative_syntax': /rgb\(\s*from/,
  'css.properties.content.alt_text': /content: '' \//,
  'css.at-rules.media.range_syntax': /@media[^{]*[<>]/,
  'css.types.length.container_query_length_units': /\dcq/,
  'css.types.length.viewport_percentage_units_small': /\dsv/,
  'css.types.length.viewport_percentage_units_dynamic': /\ddv/,
};
const SCRIPT_FORMS = {
  'api.Worker.Worker.ecmascript_modules': /new Worker\(.*'module'/,
  'api.EventTarget.addEventListener.options_parameter.options_signal_parameter': /signal:/,
};

function formsIn(text, forms) {
  const unknown = Object.keys(forms).find((path) => !entryOf(path));
  if (unknown) throw new Error(`MDN's data no longer has ${unknown}`);
  return Object.keys(forms).filter((path) => forms[path].test(text));
}

const words = (text, pattern) => Array.from(text.matchAll(pattern), ([, word]) => word);

/** Each of these names, under each of these parents, where MDN knows of it. */
const known = (parents, names) =>
  parents.flatMap((parent) => names.map((name) => `${parent}.${name}`)).filter(entryOf);

export function inStyles(source) {
  const css = source.replace(/\/\*.*?\*\//gs, '').replace(/'[^']*'/g, "''");
  const found = Array.from(css.matchAll(/\s*([^{};]+)([{;])/g), ([, text, end]) => {
    if (text.startsWith('@')) {
      const rule = `css.at-rules.${/[\w-]+/.exec(text)}`;
      return [rule, ...known([rule], words(text, /\(([\w-]+)/g))];
    }
    if (end === '{') return known(['css.selectors'], words(text, /:([\w-]+)/g));
    const [, property, value] = /([\w-]+):(.*)/s.exec(text);
    const types = ['css.types', 'css.types.color', 'css.types.gradient', 'css.types.basic-shape'];
    return [
      ...known(['css.properties'], [property]),
      ...known([`css.properties.${property}`], words(value, /([a-z][\w-]*)/g)),
      ...known(types, words(value, /([\w-]+)\(/g)),
      ...known(['css.types.length'], words(value, /\d([a-z]+)/g)),
    ];
  });
  return [...found.flat(), ...formsIn(css, CSS_FORMS)];
}

/** In a page, or in a script's templates. */
export function inMarkup(source) {
  const tags = source.replace(/\$\{[^{}]*\}/g, '').matchAll(/<([a-z]+)([^<>]*)>/g);
  return [...tags].flatMap(([, tag, attributes]) => [
    ...known(['html.elements'], [tag]),
    ...known(
      [`html.elements.${tag}`, 'html.global_attributes'],
      words(attributes, /\s\??([a-z]+)/g),
    ),
  ]);
}

/** The features of each of these scripts. Only the type checker can tell whose `at` or `close` is meant. */
export function inScripts(files) {
  const program = ts.createProgram(files, {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    types: [],
  });
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  /** MDN lists a member under the interface that has it, which may be a base of the type at hand. */
  function ownersOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
    const own = checker.getApparentType(type);
    const name = own.symbol?.name
      .replace(/^Readonly|Constructor$/, '')
      .replace(/.*\d+Array/, 'TypedArray');
    const bases = (own.target ?? own).getBaseTypes() ?? [];
    return [name, ...bases.flatMap(ownersOf)];
  }

  function featuresAt(node) {
    const { parent, text } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    const isPicked = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
    if (!isMember && !isPicked) {
      const paths = known(['api', 'api.Window', 'javascript.builtins'], [text]);
      return paths.length > 0 && isBuiltIn(checker.getSymbolAtLocation(node)) ? paths : [];
    }
    const holder = isMember ? parent.expression : parent.parent;
    const type = checker.getTypeAtLocation(holder).getNonNullableType();
    if (!isBuiltIn(checker.getApparentType(type).getProperty(text))) return [];
    const owners = [...ownersOf(type), holder.text];
    const parents = owners.flatMap((name) => [`api.${name}`, `javascript.builtins.${name}`]);
    return known(parents, [text, `${text}_static`]);
  }

  return files.map((file) => {
    const source = program.getSourceFile(file);
    const found = formsIn(source.text, SCRIPT_FORMS);
    const visit = (node) => {
      if (ts.isIdentifier(node)) found.push(...featuresAt(node));
      else if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
    };
    visit(source);
    return found;
  });
}

/** The first version of a browser that has a feature, with no flag or prefix; or `Infinity`. */
export function firstVersion(path, browser) {
  const ways = [entryOf(path).support[browser]]
    .flat()
    .filter((way) => !(way.flags || way.prefix || way.alternative_name || way.version_removed));
  return Math.min(
    ...ways.map((way) => parseFloat(`${way.version_added}`.replace('≤', '')) || Infinity),
  );
}
