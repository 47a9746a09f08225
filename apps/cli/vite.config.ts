import { chmodSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadCases } from '@tilegames/conformance';
import { defineConfig, type EnvironmentOptions, type Plugin, type Rolldown } from 'vite';

/** One program, with all that it imports, built apart so that it shares no chunk with another. */
function program(
  names: string[],
  output: Rolldown.OutputOptions,
  minify: boolean,
): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true },
    build: {
      target: 'node20',
      minify,
      license: !minify && { fileName: 'third-party-licenses.md' },
      rolldownOptions: { input: names.map((name) => `src/bin/${name}.ts`), output },
    },
  };
}

// An exact program is one small CommonJS file, which starts almost as fast as Node itself. V8
// reads ASCII faster than other text.
const exact = (name: string): EnvironmentOptions =>
  program([name], { format: 'cjs', entryFileNames: '[name].cjs', charset: 'ascii' }, true);

const environments = {
  tilegames: program(
    ['tilegames', 'spawner'],
    // A `const` stays one, so that V8 can fold it into the solvers' loops.
    { entryFileNames: '[name].mjs', chunkFileNames: 'chunk-[name].mjs', topLevelVar: false },
    false,
  ),
  mineSweeper: exact('mine-sweeper'),
  fifteen: exact('fifteen'),
};

const executable: Plugin = {
  name: 'executable',
  writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk' && file.code.startsWith('#!'))
        chmodSync(join(dir, file.fileName), 0o755);
    }
  },
};

const CASES = 'virtual:gradable-cases';

/** Puts the built-in grading suites into the bundle, which then needs no file beside it. */
export const gradableCases: Plugin = {
  name: 'gradable-cases',
  resolveId: (id) => (id === CASES ? `\0${CASES}` : undefined),
  load(id) {
    if (id !== `\0${CASES}`) return undefined;
    return `export default ${JSON.stringify(loadCases().filter(({ gradable }) => gradable))};`;
  },
};

/** Copies a file or a folder into `dist`. */
function ship(from: string, to: string): void {
  cpSync(join(import.meta.dirname, from), join(import.meta.dirname, 'dist', to), {
    recursive: true,
  });
}

export default defineConfig({
  plugins: [executable, gradableCases],
  environments,
  build: { emptyOutDir: false },
  builder: {
    async buildApp(builder) {
      rmSync(join(import.meta.dirname, 'dist'), { recursive: true, force: true });
      // readline-sync finds its helper scripts by path, so it is copied rather than bundled. With
      // that, the programs have no dependency to install.
      for (const part of ['package.json', 'LICENSE', 'lib']) {
        ship(`node_modules/readline-sync/${part}`, `readline-sync/${part}`);
      }
      // The grader reads these when a source rule first asks for the parser.
      for (const name of ['web-tree-sitter', 'tree-sitter-c']) {
        const from = `../../packages/grader/node_modules/${name}`;
        ship(`${from}/${name}.wasm`, `tree-sitter/${name}.wasm`);
        ship(`${from}/LICENSE`, `tree-sitter/${name}.LICENSE`);
      }
      for (const name of Object.keys(environments)) await builder.build(builder.environments[name]);
    },
  },
});
