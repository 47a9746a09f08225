import { createHash } from 'node:crypto';
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  defineConfig,
  type BuildEnvironmentOptions,
  type EnvironmentOptions,
  type Plugin,
} from 'vite';
import OLDEST_BROWSERS from './oldest-browsers.json' with { type: 'json' };

const at = (path: string): string => join(import.meta.dirname, path);

const target = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

/** Lit reads these two globals as it loads. Stand-ins let Node, or a worker, load a file with Lit inside. */
const STAND_INS = 'const{document={createTreeWalker(){}},HTMLElement=class{}}=globalThis;';
const LIT_LICENCE = '/*! Lit: (c) 2017 Google LLC, BSD-3-Clause */';

/** The files that the site needs beside its pages, for its gallery and its downloads. */
const DOWNLOADS = ['tilegames.js', 'classic.css'];

/**
 * Each element's tag, which is also its folder in `src`, and the name of its solver's file. A solver
 * is one file with no imports, so that it can be its own worker under any bundler.
 */
const ELEMENTS = [
  { tag: 'mine-sweeper', solver: 'mines-solver' },
  { tag: 'fifteen-puzzle', solver: 'fifteen-solver' },
];

function solversIn(folder: string): Record<string, string> {
  return Object.fromEntries(ELEMENTS.map(({ solver }) => [solver, `${folder}${solver}.js`]));
}

const separateSolvers: Plugin = {
  name: 'separate-solvers',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name !== 'script',
  resolveId(source, importer = '') {
    const element = ELEMENTS.find(({ tag }) => importer.includes(`/src/${tag}/`));
    return source === './advisor.ts' && element ? { id: element.solver, external: true } : null;
  },
};

/**
 * Each built script has a copy of Lit, and each copy makes the Trusted Types policy `lit-html`. A page
 * that enforces them lets a policy be made only once, so the copies share the first.
 */
const sharedPolicy: Plugin = {
  name: 'shared-policy',
  apply: 'build',
  transform: {
    filter: { id: /\/lit-html\.js$/ },
    handler(code) {
      const shared = "globalThis[Symbol.for('tilegames lit-html')]??=$&";
      const changed = code.replace(/\w+\.createPolicy\(/, shared);
      return changed === code ? this.error('Lit no longer makes its policy in this way') : changed;
    },
  },
};

const SHARED_HEAD = `
    <meta name="theme-color" content="#16204a" />
    <link rel="icon" href="icon.svg" />
    <link rel="apple-touch-icon" href="app/icon-192.png" vite-ignore />
    <link rel="manifest" href="app/manifest.json" vite-ignore />
    <link rel="stylesheet" href="styles/site.css" />`;

/** Adds what every page of the site has. It goes after the title, so that a page's own styles come later. */
const sharedHead: Plugin = {
  name: 'shared-head',
  transformIndexHtml: {
    // Before Vite looks for the files that a page needs.
    order: 'pre',
    handler: (html) => html.replace('</title>', `$&${SHARED_HEAD}`),
  },
};

function build(options: BuildEnvironmentOptions): EnvironmentOptions {
  return {
    consumer: 'client',
    build: { target, emptyOutDir: false, modulePreload: false, copyPublicDir: false, ...options },
  };
}

/** One file with all that it needs inside. */
function standalone(name: string, entry: string, postBanner = ''): EnvironmentOptions {
  return build({
    outDir: at('dist'),
    lib: { entry: at(entry), formats: ['es'] },
    cssMinify: true,
    rolldownOptions: {
      output: {
        entryFileNames: `${name}.js`,
        postBanner,
        // Keeps `const` and `let` as they are written, which packs better than Vite's `var`.
        topLevelVar: false,
        minify: true,
        comments: false,
        paths: solversIn('./'),
      },
    },
  });
}

/**
 * A solver's file starts itself as a worker. Named in this way, it is a file that bundlers know to
 * copy; a bare `import.meta.url` is, to webpack, a path on the machine that ran the build.
 */
function solverFile(name: string, entry: string): EnvironmentOptions {
  return {
    ...standalone(name, entry),
    define: { 'import.meta.url': `new URL('./${name}.js', import.meta.url).href` },
  };
}

/** tilegames.js. It is no module, so it has to learn its address while it first runs. */
const script: EnvironmentOptions = {
  ...build({
    outDir: at('dist'),
    lib: { entry: at('src/script.ts'), formats: ['iife'], name: 'tilegames' },
    cssMinify: true,
    rolldownOptions: {
      output: {
        entryFileNames: 'tilegames.js',
        // Without a byte-order mark, a classic script is read in the encoding of its page.
        postBanner: `\ufeff${LIT_LICENCE}`,
        intro: `${STAND_INS}const scriptUrl=document.currentScript?.src;`,
        minify: true,
        comments: false,
      },
    },
  }),
  define: { 'import.meta.url': 'scriptUrl' },
};

function hashOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(readFileSync(path));
  return hash.digest('hex').slice(0, 12);
}

/** A solver's place among the site's assets. By the hash, a page that outlives a release finds its own. */
function assetOf(solver: string): string {
  return `./${hashOf([at(`dist/${solver}.js`)])}/${solver}.js`;
}

/** What the site's service worker keeps. Any change to a file changes the worker, which browsers notice. */
function describeRelease(): string {
  const inSite = (file: string): string => at(`dist/site/${file}`);
  const files = readdirSync(inSite(''), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((file) => statSync(inSite(file)).isFile())
    .sort();
  return `const RELEASE=${JSON.stringify({ files, hash: hashOf(files.map(inSite)) })};`;
}

const serviceWorker = build({
  outDir: at('dist/site'),
  rolldownOptions: {
    input: at('site/service-worker.ts'),
    output: { entryFileNames: '[name].js', postBanner: describeRelease },
  },
});

const environments = {
  ...Object.fromEntries(
    ELEMENTS.flatMap(({ tag, solver }, n) => [
      [`element${n}`, standalone(tag, `src/${tag}/define.ts`, LIT_LICENCE + STAND_INS)],
      [`solver${n}`, solverFile(solver, `src/${tag}/advisor.ts`)],
    ]),
  ),
  script,
  german: standalone('texts-de', 'src/texts/de.ts'),
  lib: build({
    outDir: at('dist/lib'),
    minify: false,
    cssMinify: true,
    lib: {
      formats: ['es'],
      entry: {
        index: at('src/index.ts'),
        ...Object.fromEntries(
          ELEMENTS.map(({ tag }) => [`${tag}-define`, at(`src/${tag}/define.ts`)]),
        ),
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
      input: ['index', 'daily', 'learn', 'analyse', 'embed'].map((page) => at(`site/${page}.html`)),
      output: { paths: assetOf },
    },
  }),
};

export default defineConfig({
  root: at('site'),
  base: './',
  // The development server takes the site's downloads from the last build.
  publicDir: at('dist'),
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  plugins: [separateSolvers, sharedPolicy, sharedHead],
  build: { target },
  environments: { ...environments, serviceWorker },
  builder: {
    async buildApp(builder) {
      rmSync(at('dist'), { recursive: true, force: true });
      for (const name of Object.keys(environments)) await builder.build(builder.environments[name]);
      for (const { solver } of ELEMENTS)
        cpSync(at(`dist/${solver}.js`), at(`dist/site/assets/${assetOf(solver)}`));
      copyFileSync(at('src/classic.css'), at('dist/classic.css'));
      copyFileSync(at('site/harbour.svg'), at('dist/site/harbour.svg'));
      copyFileSync(at('site/gallery/game.json'), at('dist/site/game.json'));
      for (const file of DOWNLOADS) copyFileSync(at(`dist/${file}`), at(`dist/site/${file}`));
      cpSync(at('site/app'), at('dist/site/app'), { recursive: true });
      await builder.build(builder.environments.serviceWorker);
    },
  },
});
