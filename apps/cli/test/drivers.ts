import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPlainView } from '@tilegames/conformance';
import { inputOf } from '@tilegames/transcript';
import { run, start } from './programs.ts';

function withFiles(result) {
  const read = (name) => [name, readFileSync(join(result.cwd, name), 'utf8')];
  return { ...result, files: Object.fromEntries(readdirSync(result.cwd).map(read)) };
}

/** Hands a built program all of its input at once. */
export const batchDriver = {
  async run(transcript) {
    const { program, args, env } = transcript;
    return withFiles(await run(program, args, { env, input: inputOf(transcript) }));
  },
};

/** Types each line only once all that comes before it has been printed. */
export const conversingDriver = {
  async run({ program, args, env, dialogue }) {
    const running = start(program, args, { env });
    let due = 0;
    for (const { output, input } of dialogue) {
      due += output.length;
      if (!input) break;
      await running.until((stdout) => stdout.length >= due);
      running.child.stdin.write(input);
    }
    return withFiles(await running.finish());
  },
};

/** Plays `tilegames mines play --plain` a line at a time, and reads the board that each line brings. */
export function plainDriver() {
  let running;
  let seen;
  const answered = () => running.until((stdout) => stdout.length > seen && stdout.endsWith('\n> '));
  return {
    async start({ options }) {
      const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
      running = start('tilegames', ['mines', 'play', '--plain', ...flags]);
      seen = 0;
      await answered();
    },
    async play({ action, row, col }) {
      seen = running.stdout.length;
      running.child.stdin.write(`${action} ${row === undefined ? '' : `${row + 1} ${col + 1}`}\n`);
      await answered();
    },
    look: async () => readPlainView(running.stdout.slice(seen)),
  };
}
