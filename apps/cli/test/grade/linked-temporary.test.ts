// On macOS the temporary folder is reached through a link, and programs report the real path.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../programs.ts';
import { echoSuite, folderWith, grade } from './cli.ts';

test.each([
  ['main.cjs', '__filename'],
  ['main.mjs', 'import.meta.url'],
])('an error names %s without the linked temporary folder', async (file, ownPath) => {
  const root = scratch();
  const [real, link] = [join(root, 'private/a b'), join(root, 'var')];
  mkdirSync(real, { recursive: true });
  symlinkSync(real, link, 'junction');
  const cwd = folderWith({
    ...echoSuite(),
    [`c/ann/${file}`]: `console.error('File <' + ${ownPath} + '>');`,
  });
  const env = { TMPDIR: link, TEMP: link };
  await grade('s --class c --out all.json --feedback pages', ['node', file], { cwd, env });

  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  expect(read('all.json')).toContain(`File <${file}>`);
  expect(read('pages/ann.html')).toMatch(new RegExp(`File &[#\\w]+;${file}&`));
});
