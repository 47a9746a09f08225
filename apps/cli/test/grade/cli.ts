import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathOf, run, scratch } from '../programs.ts';

/** The command of one of the test programs. */
export const student = (name, mistake = 'none') => [
  process.execPath,
  join(import.meta.dirname, 'students/student.js'),
  name,
  mistake,
];

/** A command that is a line of bash, with a case's arguments as `$1` and on. */
export const bash = (line) => ['bash', '-c', line, 'bash'];

/** A scratch folder with these files. One that starts with `#!` can be run. */
export function folderWith(files) {
  const folder = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, {
      mode: String(content).startsWith('#!') ? 0o755 : 0o644,
    });
  }
  return folder;
}

/** A suite in `s` whose right program is `cat`. */
export const echoSuite = (count = 1) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) =>
      ['in', 'out'].map((kind) => [`s/${n + 1}.${kind}`, `line ${n + 1}\n`]),
    ).flat(),
  );

/** An environment in which `tilegames` is installed. */
export function installed() {
  const bin = scratch();
  symlinkSync(pathOf('tilegames'), join(bin, 'tilegames'));
  return { PATH: `${bin}:${process.env.PATH}` };
}

export const grade = (flags, command, options) =>
  run('tilegames', ['grade', ...flags.split(' '), '--', ...command], options);

export async function gradeJson(flags, command, options) {
  const { stdout, exitCode } = await grade(`${flags} --format json`, command, options);
  return { ...JSON.parse(stdout), exitCode };
}
