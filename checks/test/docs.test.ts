// `sh` blocks are run as they stand. So are `js` and `ts` blocks, where `expression; // value` is
// asserted. Blocks with a file name need the packed packages, and are run by packages.test.ts.
// `bash` blocks are for commands that need the reader's own files, or a keyboard. `powershell` blocks
// are run by `npm run test:platforms`.
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { parseTranscript } from '@tilegames/conformance';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { bash, blocksOf, needsUnix, PAGES, read, ROOT, scratch } from './project.ts';

const blocks = PAGES.flatMap(blocksOf);
const written = (...languages) =>
  blocks
    .filter(({ language, file }) => languages.includes(language) && !file)
    .map(({ page, code }) => [`${page}: ${code.trim().split('\n').at(-1)}`, code]);

describe.concurrent('examples', () => {
  test.for(written('sh'))('%s', async ([, code], context) => {
    needsUnix(context);
    const cwd = scratch();
    for (const program of ['mine_sweeper.out', 'fifteen', 'tilegames'])
      symlinkSync(join(ROOT, program), join(cwd, program));
    const stdout = await bash(`set -o pipefail\n${code}`, { cwd });
    expect(stdout).not.toBe('');
    // A comment on a line of its own is output.
    for (const [, line] of code.matchAll(/^# (.*)/gm)) expect(stdout).toContain(line);
  });

  test.for(written('js', 'ts'))('%s', async ([, code], context) => {
    needsUnix(context);
    const cwd = scratch();
    const asserted = code.replace(
      /^(.+); \/\/ ([-\d[{'].*|true|false|undefined)$/gm,
      'assert.deepEqual($1, $2);',
    );
    const { outputText } = ts.transpileModule(
      `import assert from 'node:assert/strict';\n${asserted}`,
      { compilerOptions: { module: 'esnext' } },
    );
    symlinkSync(join(ROOT, 'checks/node_modules'), join(cwd, 'node_modules'));
    writeFileSync(join(cwd, 'example.mjs'), `${outputText}\nconsole.log('done');`);
    expect(await bash('node example.mjs', { cwd })).toMatch(/done\n$/);
  });
});

test("the transcript in the format's manual is the case that it claims to be", () => {
  const { code } = blocks.find((block) => block.code.startsWith('tilegames transcript'));
  expect(parseTranscript(code, 'a')).toEqual(
    parseTranscript(read('packages/conformance/cases/fifteen/quit-at-once.transcript'), 'a'),
  );
});

test('every link leads to a file, and the README lists every page', () => {
  const linksOf = (page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
      posix.join(dirname(page), target),
    );
  expect(PAGES.flatMap(linksOf).filter((target) => !existsSync(join(ROOT, target)))).toEqual([]);
  expect(linksOf('README.md')).toEqual(
    expect.arrayContaining(PAGES.filter((page) => page.startsWith('docs/'))),
  );
});
