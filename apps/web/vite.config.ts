import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import {
  defineConfig,
  type BuildEnvironmentOptions,
  type EnvironmentOptions,
  type Plugin,
} from 'vite';

const at = (path: string): string => join(import.meta.dirname, path);

/** The oldest browsers that have CSS nesting and `light-dark()`. */
const target = ['chrome123', 'firefox120', 'safari17.5'];

/** Lit reads these two globals as it loads. Stand-ins let Node import a file that has Lit inside. */
const NODE_STAND_INS = 'const{document={createTreeWalker(){}},HTMLElement=class{}}=globalThis;';
const WITH_LIT = `/*! Lit: (c) 2017 Google LLC, BSD-3-Clause */${NODE_STAND_INS}`;

/** Each solver is one file with no imports, so that it can be its own worker under any bundler. */
const SOLVERS = { 'mine-sweeper': 'mines-solver', 'fifteen-puzzle': 'fifteen-solver' };

function solversIn(folder: string): Record<string, string> {
  return Object.fromEntries(Object.values(SOLVERS).map((name) => [name, `${folder}${name}.js`]));
}

const separateSolvers: Plugin = {
  name: 'separate-solvers',
  apply: 'build',
  enforce: 'pre',
  resolveId(source, importer = '') {
    const name = Object.entries(SOLVERS).find(([element]) =>
      importer.includes(`/${element}/`),
    )?.[1];
    return source === './advisor.ts' && name ? { id: name, external: true } : null;
  },
};

function build(options: BuildEnvironmentOptions): EnvironmentOptions {
  return {
    consumer: 'client',
    build: { target, emptyOutDir: false, modulePreload: false, ...options },
  };
}

/**
 * Terser compresses best, and Vite's own minifier, which runs after it, picks the names that gzip
 * best. Lit's `_$` names only join its packages, so inside one file they can be shortened too.
 */
const compress: Plugin = {
  name: 'compress',
  async renderChunk(code) {
    const mangle = { properties: { regex: /^_\$/ } };
    return (
      await minify(code, {
        module: true,
        ecma: 2020,
        compress: { passes: 3, pure_getters: true },
        mangle,
      })
    ).code;
  },
};

/** One file with all that it needs inside. */
function standalone(name: string, entry: string, postBanner = ''): EnvironmentOptions {
  return build({
    outDir: at('dist'),
    lib: { entry: at(entry), formats: ['es'] },
    cssMinify: true,
    rolldownOptions: {
      plugins: [compress],
      output: {
        entryFileNames: `${name}.js`,
        postBanner,
        minify: true,
        comments: false,
        paths: solversIn('./'),
      },
    },
  });
}

const environments = {
  mineSweeper: standalone('mine-sweeper', 'src/mine-sweeper/define.ts', WITH_LIT),
  fifteenPuzzle: standalone('fifteen-puzzle', 'src/fifteen-puzzle/define.ts', WITH_LIT),
  minesSolver: standalone('mines-solver', 'src/mine-sweeper/advisor.ts'),
  fifteenSolver: standalone('fifteen-solver', 'src/fifteen-puzzle/advisor.ts'),
  german: standalone('texts-de', 'src/texts/de.ts'),
  lib: build({
    outDir: at('dist/lib'),
    minify: false,
    cssMinify: true,
    lib: {
      formats: ['es'],
      entry: {
        index: at('src/index.ts'),
        'mine-sweeper-define': at('src/mine-sweeper/define.ts'),
        'fifteen-puzzle-define': at('src/fifteen-puzzle/define.ts'),
      },
    },
    rolldownOptions: {
      external: [/^lit($|\/)/, /^@tilegames\//],
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        paths: solversIn('../'),
      },
    },
  }),
  client: build({
    outDir: at('dist/site'),
    rolldownOptions: {
      input: [at('site/index.html'), at('site/embed.html')],
      output: { paths: solversIn('./') },
    },
  }),
};

/** The elements' templates are indented for reading, and hold no text of their own. */
const compactTemplates: Plugin = {
  name: 'compact-templates',
  apply: 'build',
  transform: {
    filter: { id: /\/web\/src\/.*\.ts$/ },
    handler: (code) =>
      code
        .replace(/(?<=[>}`])\n\s+(?=<|\$\{)/g, '')
        .replace(/\n\s+(?=[@?]?[a-z-]+=["$])/g, ' ')
        .replace(/\n\s+(?=>)/g, ''),
  },
};

export default defineConfig({
  root: at('site'),
  base: './',
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  plugins: [compactTemplates, separateSolvers],
  build: { target },
  environments,
  builder: {
    async buildApp(builder) {
      rmSync(at('dist'), { recursive: true, force: true });
      for (const name of Object.keys(environments)) await builder.build(builder.environments[name]);
      for (const name of Object.values(SOLVERS))
        copyFileSync(at(`dist/${name}.js`), at(`dist/site/assets/${name}.js`));
    },
  },
});
