/** Rewrites the manifest from the source's point of view to that of the package's users. */
const asPublished = {
  name: 'as-published',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const path = 'dist/lib/index.js';
    const elements = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .filter(({ tagName }) => tagName);
    for (const element of elements) {
      element.superclass = { name: 'LitElement', package: 'lit' };
      for (const list of [
        'members',
        'attributes',
        'events',
        'slots',
        'cssParts',
        'cssStates',
        'cssProperties',
      ]) {
        element[list] = element[list]
          .filter(({ name, description }) => description && !name.startsWith('#'))
          .map((entry) => ({ ...entry, inheritedFrom: undefined }));
      }
    }
    const exports = elements.flatMap(({ name, tagName }) => [
      { kind: 'js', name, declaration: { name, module: path } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: path } },
    ]);
    manifest.modules = [
      { kind: 'javascript-module', path, declarations: elements.reverse(), exports },
    ];
  },
};

export default {
  globs: ['src/game/game-element.ts', 'src/*/element.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [asPublished],
};
