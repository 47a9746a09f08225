import { rmSync } from 'node:fs';
import { join } from 'node:path';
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
const WITH_LIT = `/*! tilegames (MIT) with Lit (BSD-3-Clause, Copyright 2017 Google LLC) */${NODE_STAND_INS}`;

function build(options: BuildEnvironmentOptions): EnvironmentOptions {
  return {
    consumer: 'client',
    build: { target, emptyOutDir: false, modulePreload: false, ...options },
  };
}

/** One file with all that it needs inside. */
function standalone(name: string, entry: string, postBanner = ''): EnvironmentOptions {
  return build({
    outDir: at('dist'),
    minify: 'terser',
    terserOptions: { module: true, compress: { passes: 3 }, format: { comments: false } },
    rolldownOptions: {
      input: at(entry),
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: `${name}.js`, postBanner },
    },
  });
}

const environments = {
  mineSweeper: standalone('mine-sweeper', 'src/mine-sweeper/define.ts', WITH_LIT),
  fifteenPuzzle: standalone('fifteen-puzzle', 'src/fifteen-puzzle/define.ts', WITH_LIT),
  german: standalone('texts-de', 'src/texts/de.ts'),
  lib: build({
    outDir: at('dist/lib'),
    minify: false,
    cssMinify: true,
    rolldownOptions: {
      input: {
        index: at('src/index.ts'),
        'mine-sweeper-define': at('src/mine-sweeper/define.ts'),
        'fifteen-puzzle-define': at('src/fifteen-puzzle/define.ts'),
      },
      external: [/^lit($|\/)/, /^@tilegames\//],
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  }),
  client: build({
    outDir: at('dist/site'),
    rolldownOptions: { input: [at('site/index.html'), at('site/embed.html')] },
  }),
};

/** The elements' templates are indented for reading, and hold no text of their own. */
const compactTemplates: Plugin = {
  name: 'compact-templates',
  apply: 'build',
  transform: {
    filter: { id: /\/web\/src\/.*\.ts$/ },
    handler: (code) =>
      code.replace(/(?<=[>}`])\n\s+(?=<|\$\{)/g, '').replace(/\n\s+(?=[@?]?[a-z-]+=["$])/g, ' '),
  },
};

export default defineConfig({
  root: at('site'),
  base: './',
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  plugins: [compactTemplates],
  build: { target },
  environments,
  builder: {
    async buildApp(builder) {
      rmSync(at('dist'), { recursive: true, force: true });
      for (const name of Object.keys(environments)) await builder.build(builder.environments[name]);
    },
  },
});
