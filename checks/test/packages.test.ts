// `npm run test:packages`: the project as it is installed, outside the checkout. It needs a registry.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { spawn } from '@lydell/node-pty';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';
import { serve } from '../../scripts/serve.js';
import { bash, blocksOf, read, ROOT, scratch } from './project.ts';

const { version, devDependencies } = JSON.parse(read('package.json'));
const packed = scratch();
const tarball = (name) => join(packed, `${name}-${version}.tgz`);
const NPM_INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

beforeAll(() =>
  bash(`npm pack --pack-destination "${packed}" . ./packages/engine ./apps/web`, { cwd: ROOT }),
);

test.each([
  ['a tarball', () => tarball('tilegames')],
  ['a git URL', () => `git+file://${ROOT}`],
])('npm install -g of %s gives the three programs', async (_, source) => {
  const prefix = scratch();
  await bash(`${NPM_INSTALL} -g --prefix "${prefix}" "${source()}"`, { path: [] });
  const run = (script) => bash(script, { path: [join(prefix, 'bin')] });

  expect(await run('echo 0 0 0 | mine_sweeper.out 4 5 2 2')).toMatch(/You Lost :\(\n$/);
  expect(await run('tilegames fifteen solve --size 3 | fifteen 3')).toMatch(/win!\n$/);
  for (const [suite, program] of [
    ['mine_sweeper', 'mine_sweeper.out'],
    ['fifteen', 'fifteen'],
  ]) {
    const { passed, failed } = JSON.parse(
      await run(`tilegames grade ${suite} --format json -- ${program}`),
    );
    expect([passed > 20, failed]).toEqual([true, 0]);
  }

  // Only a terminal is read with readline-sync.
  const terminal = spawn(join(prefix, 'bin/fifteen'), ['3'], { cwd: scratch() });
  let screen = '';
  terminal.onData((text) => (screen += text));
  const exited = new Promise((resolve) => terminal.onExit(resolve));
  await expect.poll(() => screen).toContain('Tile to move');
  terminal.write('0\r');
  expect(await exited).toMatchObject({ exitCode: 0 });
});

test.each(['tilegames', 'tilegames-engine', 'tilegames-web'])('%s passes publint', async (name) => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball(name))).buffer },
    level: 'warning',
  });
  expect(messages).toEqual([]);
});

test('npm pack builds the code first, in a clone that has not been built', async () => {
  const cwd = scratch();
  await bash(`git clone --quiet "${ROOT}" .`, { cwd });
  const listed = await bash('npm pack --dry-run --json ./packages/engine ./apps/web', {
    cwd,
    path: [],
  });
  const [engine, web] = JSON.parse(listed).map(({ files }) => files.map(({ path }) => path));
  expect([engine, web]).toEqual([
    expect.arrayContaining(['dist/index.js']),
    expect.arrayContaining(['dist/mine-sweeper.js', 'dist/lib/index.js']),
  ]);
});

describe('in an empty project, the engine and the elements', () => {
  const cwd = scratch();
  const run = (script) => bash(script, { cwd, path: [join(cwd, 'node_modules/.bin')] });
  const write = (file, content) => {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), content);
  };
  const configure = (options, include) =>
    write(
      'tsconfig.json',
      JSON.stringify({
        compilerOptions: { strict: true, noEmit: true, target: 'es2022', ...options },
        include,
      }),
    );
  let browser;

  beforeAll(async () => {
    write('package.json', '{ "type": "module" }');
    const tools = ['typescript', 'vite']
      .map((name) => `${name}@${devDependencies[name]}`)
      .join(' ');
    const frameworks =
      'react@19.3.1 react-dom@19.3.1 @types/react@19.3.4 @types/react-dom@19.3.0 vue@3.5.48 vue-tsc@3.4.4 @vitejs/plugin-vue@6.1.2 webpack@5.114.2 webpack-cli@6.0.0';
    await run(
      `${NPM_INSTALL} ${tarball('tilegames-engine')} ${tarball('tilegames-web')} ${tools} ${frameworks}`,
    );
    for (const { file, code } of [...blocksOf('README.md'), ...blocksOf('docs/embedding.md')])
      if (file) write(file, code);
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  test.each([
    ['node16', 'node16'],
    ['bundler', 'esnext'],
  ])('type-check under %s resolution, and load in Node', async (moduleResolution, module) => {
    const entries = ['engine', 'web'].flatMap((name) =>
      Object.keys(
        JSON.parse(readFileSync(join(cwd, `node_modules/@tilegames/${name}/package.json`), 'utf8'))
          .exports,
      )
        .filter((path) => !/\.(json|css)$/.test(path))
        .map((path) => `@tilegames/${name}${path.slice(1)}`),
    );
    const imports = entries.map((entry, n) => `export * as entry${n} from '${entry}';\n`).join('');
    write('all.js', `${imports}console.log('loaded');`);
    write(
      'all.ts',
      `${imports}
      // @ts-expect-error The types are real, and not \`any\`.
      document.createElement('mine-sweeper').level = 'easy';
      // @ts-expect-error Only Minesweeper's moves have a row.
      addEventListener('game-move', ({ detail }) => detail.game === 'fifteen' && detail.row);

      import { checkRecord, parseRecord } from '@tilegames/engine';
      const record = checkRecord(parseRecord(''));
      if (record.game === 'mines') record.setup.mineCount + record.moves[0][1].row;
      // @ts-expect-error Only Minesweeper's setup has mines.
      else record.setup.mineCount;

      import type { MineSweeperTexts } from '@tilegames/web';
      ({ undo: 'Annuler' }) satisfies MineSweeperTexts;

      import type { MineSweeperProps } from '@tilegames/web';
      ({ position: '#1', tapNumber: 'both', view: undefined, loop: true }) satisfies MineSweeperProps;
      // @ts-expect-error What is read-only is no prop.
      ({ scores: [] }) satisfies MineSweeperProps;`,
    );
    configure({ moduleResolution, module }, ['all.ts']);
    expect(await run('tsc && node all.js')).toBe('loaded\n');
  });

  /** Asks for a hint, which has to come from a worker, then reveals tiles until the game is over. */
  async function play(folder) {
    const server = await serve(join(cwd, folder));
    const page = await browser.newPage();
    onTestFinished(() => page.close().then(server.close));
    await page.goto(`${server.origin}/index.html`);
    await page.locator('mine-sweeper [part~=concealed]').first().click();
    await page.locator('mine-sweeper [part~=hint]').click();
    await page.locator('[part~=safe], [part~=mined], [part~=guess]').first().waitFor();
    expect(page.workers()).toHaveLength(1);
    while (await page.locator('mine-sweeper [part~=playing]').count())
      await page.locator('[part~=concealed]').first().click();
    return page;
  }

  test.each(['index.html', 'plain/index.html', 'module/index.html'])(
    'play on the plain page %s',
    async (file) => {
      await run(`cp node_modules/@tilegames/web/dist/*.js ${dirname(file)}`);
      const page = await play(dirname(file));
      expect(await page.locator('mine-sweeper [part~=status]').textContent()).toMatch(/You/);
    },
  );

  test("play on the README's page, opened from disk", async () => {
    await run('mkdir disk && cp index.html node_modules/@tilegames/web/dist/tilegames.js disk');
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(pathToFileURL(join(cwd, 'disk/index.html')).href);
    await page.locator('[part~=concealed]').first().click();
    await page.locator('[part~=hint]').click();
    await expect.poll(() => page.getByRole('status').textContent()).toMatch(/\(\d/);
  });

  test('play in a webpack app, whose files have no path of the machine that built it', async () => {
    await run('cd webpack && webpack --mode production');
    write('webpack/dist/index.html', '<!doctype html><script defer src="main.js"></script>');
    await play('webpack/dist');
    expect(await run('cat webpack/dist/*.js')).not.toContain('file://');
  });

  test('play in a React 18 app, which switches readonly on at the end', async () => {
    write('react18/package.json', '{ "type": "module" }');
    write(
      'react18/index.html',
      '<!doctype html><div id="app"></div><script type="module" src="main.jsx"></script>',
    );
    await run(`cd react18 && ${NPM_INSTALL} react@18.3.1 react-dom@18.3.1 && vite build`);
    const page = await play('react18/dist');
    await page.locator('mine-sweeper[readonly]').waitFor();
  });

  test.each([
    ['vite', 'main.ts', 'tsc'],
    ['react', 'main.tsx', 'tsc'],
    ['vue', 'main.ts', 'vue-tsc'],
  ])('play in a %s app, with typed props and events', async (app, main, checker) => {
    write(
      `${app}/index.html`,
      `<!doctype html><div id="app"></div><script type="module" src="${main}"></script>`,
    );
    if (app === 'vue')
      write(
        'vue/main.ts',
        `import { createApp } from 'vue';\nimport App from './App.vue';\ncreateApp(App).mount('#app');`,
      );
    const options = {
      module: 'esnext',
      moduleResolution: 'bundler',
      jsx: app === 'vue' ? 'preserve' : 'react-jsx',
      skipLibCheck: true,
    };
    configure(options, [app]);
    await run(`${checker} && vite build ${app}`);
    const page = await play(`${app}/dist`);
    await expect
      .poll(() => page.locator('#app output').textContent())
      .toMatch(/^(Won|Lost) on intermediate$/);

    // The same app with a level that does not exist has to fail its type check.
    cpSync(join(cwd, app), join(cwd, 'wrong'), { recursive: true });
    configure(options, ['wrong']);
    await expect(
      run(`sed -i.bak s/intermediate/easy/ wrong/*.{ts,tsx,vue} 2> /dev/null || true; ${checker}`),
    ).rejects.toThrow('"easy"');
    await run('rm -r wrong');
  });
});
