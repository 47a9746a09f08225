// The runs that grading a class makes, as many at a time, with no limits, isolation or comparing:
// node bare-loop.js CLASS SUITE. It is a small process of its own, as a large one forks slowly.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const [folder = '', suite = ''] = process.argv.slice(2);
const cases = readdirSync(suite)
  .filter((name) => name.endsWith('.in'))
  .map((name) => ({
    input: readFileSync(join(suite, name)),
    args: readFileSync(join(suite, name.replace(/in$/, 'args')), 'utf8').match(/\S+/g) ?? [],
  }));
const runs = readdirSync(folder).flatMap((name) =>
  cases.map((each) => ({ cwd: join(folder, name), ...each })),
);

async function work() {
  for (let run; (run = runs.pop());) {
    const child = spawn('./a.out', run.args, { cwd: run.cwd });
    child.stdin.on('error', () => undefined).end(run.input);
    child.stdout.resume();
    child.stderr.resume();
    assert.deepEqual(await once(child, 'close'), [0, null]);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
