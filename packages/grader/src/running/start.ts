// Why a program cannot be started. The system's own code for it is the same for many causes.
import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { quote } from '@tilegames/console/text';
import { errorCode } from '@tilegames/console/trouble';
import type { CannotStart } from './run.ts';

const SOURCE = /\.(c|cc|cpp|cxx|h|rs|go|java|cs)$/i;
const INTERPRETERS: Readonly<Partial<Record<string, string>>> = {
  '.py': 'python3',
  '.js': 'node',
  '.rb': 'ruby',
  '.jar': 'java -jar',
};
const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'it was built for another system',
  EACCES: 'it is not an executable file (chmod +x makes it one)',
  ENOEXEC: 'it is no program for this system',
  E2BIG: 'its arguments are too long',
};

export interface Launch {
  readonly command: readonly string[];
  /** The folder in which the command should work as typed. */
  readonly home: string;
  /** Whether `--build` was run. It is left out where that flag cannot be given. */
  readonly built?: boolean;
}

/** Source code that has the right to be executed would be handed to the shell, and fail obscurely. */
export function isSource({ command: [program = ''], home }: Launch): boolean {
  const start = SOURCE.test(program) ? startOf(resolve(home, program)) : undefined;
  return start !== undefined && !start.startsWith('#!');
}

export const COMPILE_IT = 'it is source code; compile it, and name the program that this makes';

export function whyNotStarted(error: CannotStart, launch: Launch): string {
  const [program = ''] = launch.command;
  const code = errorCode(error.cause) ?? '';
  const reason = REASONS[code] ?? error.message;
  if (code !== 'ENOENT' && code !== 'EACCES') return reason;

  const isPath = program.includes('/');
  const start = startOf(resolve(launch.home, program));
  if (start === undefined) {
    if (code === 'ENOENT') return whyMissing(program, launch);
    return isPath ? 'it is a folder, or a file that you may not read' : 'it is not on the PATH';
  }
  const [, line] = /^#! *(.*\r?)/.exec(start) ?? [];
  const interpreter = INTERPRETERS[extname(program).toLowerCase()];
  if (line === undefined && interpreter) {
    return `it needs its interpreter, as in: -- ${interpreter} ${program}`;
  }
  if (!isPath) return `for the program in this folder, write ./${program}`;
  if (code === 'EACCES' || line === undefined) return reason;
  return line.endsWith('\r')
    ? 'its #! line ends in a carriage return; save it with LF line ends'
    : `its #! line names ${quote(line.split(/\s/)[0]!)}, which is not there`;
}

function whyMissing(program: string, { home, built }: Launch): string {
  if (/\s/.test(program)) {
    return 'there is no such program; if this is a command with arguments, leave out the quotes';
  }
  if (!program.includes('/')) return 'there is no such program on the PATH';
  if (built) return 'the build made no such program';
  const names = readdirSync(home);
  const hasMakefile = names.some((name) => /^(gnu)?makefile$/i.test(name));
  if (!hasMakefile && !names.some((name) => SOURCE.test(name))) return 'there is no such program';
  const flag = built === false ? `, or add --build ${hasMakefile ? 'make' : 'COMMAND'}` : '';
  return `there is no such program, but there is source code; build it first${flag}`;
}

/** The first bytes of a plain file that can be read. */
function startOf(path: string): string | undefined {
  let fd: number | undefined;
  try {
    if (!statSync(path).isFile()) return undefined;
    const bytes = Buffer.alloc(256);
    fd = openSync(path, 'r');
    return bytes.toString('utf8', 0, readSync(fd, bytes));
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
