const kebab = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Lists as attributes the fields that are declared with `@attribute` or `@choice`. */
const declaredAttributes = {
  name: 'declared-attributes',
  analyzePhase({ ts, node, moduleDoc }) {
    if (!ts.isClassDeclaration(node)) return;
    const element = moduleDoc.declarations.find(({ name }) => name === node.name.text);
    for (const member of node.members) {
      if (!member.modifiers?.some((each) => /^@(attribute|choice)\(/.test(each.getText())))
        continue;
      const field = element.members.find(({ name }) => name === member.name.text);
      const { name: fieldName, type, description } = field;
      field.attribute = kebab(fieldName);
      (element.attributes ??= []).push({ name: field.attribute, type, description, fieldName });
    }
  },
};

const LISTS = [
  'members',
  'attributes',
  'events',
  'slots',
  'cssParts',
  'cssStates',
  'cssProperties',
];

/** Rewrites the manifest from the source's point of view to that of the package's users. */
const asPublished = {
  name: 'as-published',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const path = 'dist/lib/index.js';
    const elements = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .filter(({ tagName }) => tagName)
      .sort((a, b) => b.tagName.localeCompare(a.tagName));
    for (const element of elements) {
      element.superclass = { name: 'LitElement', package: 'lit' };
      for (const list of LISTS) {
        element[list] = element[list]
          .filter(({ name, description }) => description && !name.startsWith('#'))
          .map((entry) => ({ ...entry, inheritedFrom: undefined }));
      }
    }
    const exportOf = (name) => ({ kind: 'js', name, declaration: { name, module: path } });
    manifest.modules = [
      {
        kind: 'javascript-module',
        path,
        declarations: elements,
        exports: elements.map(({ name }) => exportOf(name)),
      },
      // Only these register a tag.
      ...elements.map(({ name, tagName }) => ({
        kind: 'javascript-module',
        path: `dist/lib/${tagName}-define.js`,
        declarations: [],
        exports: [
          exportOf(name),
          { ...exportOf(name), kind: 'custom-element-definition', name: tagName },
        ],
      })),
    ];
  },
};

export default {
  globs: ['src/game/game-element.ts', 'src/*/element.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [declaredAttributes, asPublished],
};
