// `node scripts/run.js TASK` installs what is missing, builds, and then runs the task.
// It is JavaScript because it has to run before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { placePrograms } from './programs.js';

const root = join(import.meta.dirname, '..');

/**
 * Runs a tool, and exits if it fails. The tool gets no standard input, which may hold the moves
 * of the game that `npm start` is about to run.
 * @param {string} command
 * @param {1 | 2} output The file descriptor that takes the tool's standard output.
 */
function run(command, output) {
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ['ignore', output, 2],
    env: {
      ...process.env,
      PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: '1',
      // Under `npm install -g`, the tools would be installed globally too.
      npm_config_global: 'false',
    },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} path */
function read(path) {
  return existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '';
}

function install() {
  // pnpm keeps a copy of the lockfile that it installed. Asking pnpm itself would cost a second.
  if (read('pnpm-lock.yaml') === read('node_modules/.pnpm/lock.yaml')) return;
  const pnpm = /pnpm@[\d.]+/.exec(read('package.json'))?.[0] ?? 'pnpm';
  const flags = '--frozen-lockfile --prod=false --config.confirmModulesPurge=false';
  run(`npx --prefer-offline -y ${pnpm} install ${flags}`, 2);
}

/** The command of each task that follows the build. All need a browser. */
const AFTER_BUILD = new Map([
  ['check', 'turbo run test --continue --output-logs=new-only'],
  ['sweeps', 'turbo run test:sweeps --continue --output-logs=new-only'],
  ['platforms', 'turbo run test:platforms --continue --concurrency=1 --output-logs=new-only'],
  [
    'coverage',
    'pnpm --filter "./packages/*" --filter "./apps/*" --workspace-concurrency=1 exec vitest run --coverage --passWithNoTests',
  ],
]);

install();
run('turbo run build --output-logs=errors-only', 2);
placePrograms(root);
const command = AFTER_BUILD.get(process.argv[2] ?? '');
if (command) {
  const { ensureQuickBrowser } = await import('./browser.js');
  try {
    // Before the tasks, which would otherwise each start to install it.
    ensureQuickBrowser();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
  run(command, 1);
}
