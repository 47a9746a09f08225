import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, TestRunner } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'packages/engine/README.md',
  'apps/web/README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** A page's fenced blocks. `file` is a name after the language, as in "```ts main.ts". */
export const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(([, language, file, code]) => ({
    page,
    language,
    file,
    code,
  }));

const base = mkdtempSync(join(tmpdir(), 'tilegames-'));
afterAll(() => rmSync(base, { recursive: true, force: true }));

/** An empty folder outside the checkout. */
export const scratch = () => mkdtempSync(join(base, 'case-'));

/** On Windows, ends a test and says aloud that it did not run. Concurrent tests pass their context. */
export function needsUnix(context) {
  if (process.platform !== 'win32') return;
  const { task, skip } = context ?? TestRunner.getCurrentTest().context;
  console.warn(`The test "${task.name}" did not run: it needs bash.`);
  skip();
}

/** Runs bash as a user would, without what npm and pnpm hand down to scripts. Rejects if it fails. */
export function bash(script, { cwd = scratch(), path = [ROOT], env } = {}) {
  needsUnix();
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_|pnpm_|TILEGAMES_|NODE_PATH|FORCE_COLOR)/i.test(name),
  );
  const PATH = [
    ...path,
    ...process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT)),
  ].join(delimiter);
  const options = {
    cwd,
    maxBuffer: Infinity,
    env: { ...Object.fromEntries(inherited), PATH, TILEGAMES_HOME: join(cwd, 'home'), ...env },
  };
  return new Promise((resolve, reject) => {
    execFile('bash', ['-ec', script], options, (error, stdout, stderr) =>
      error ? reject(new Error(`${script}\n${stdout}${stderr}`)) : resolve(stdout),
    ).stdin.end();
  });
}
