import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const PROGRAMS = ['mine-sweeper', 'fifteen'];

// Each exact program is one CommonJS file, built apart from the others so that they share no
// chunk. That starts as fast as Node itself; an ES module takes a third longer.
export default defineConfig({
  plugins: [
    {
      name: 'executable',
      writeBundle({ dir }, bundle): void {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.code.startsWith('#!'))
            chmodSync(join(dir, file.fileName), 0o755);
        }
      },
    },
  ],
  environments: Object.fromEntries(
    PROGRAMS.map((name) => [
      name.replace('-', '_'),
      {
        consumer: 'server',
        resolve: { noExternal: true },
        build: {
          target: 'node20',
          minify: true,
          emptyOutDir: name === PROGRAMS[0],
          rolldownOptions: {
            input: `src/bin/${name}.ts`,
            output: { format: 'cjs', entryFileNames: '[name].cjs' },
          },
        },
      },
    ]),
  ),
  builder: {
    async buildApp(builder) {
      for (const name of PROGRAMS)
        await builder.build(builder.environments[name.replace('-', '_')]);
    },
  },
});
