// Why a program cannot be started. The system's own code for it is the same for many causes.
import { readdirSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { listSome, quote } from '@tilegames/console/text';
import { errorCode } from '@tilegames/console/trouble';
import { SOURCE, targetOf } from '../host/compiled.ts';
import { realPath, startOf } from '../host/files.ts';
import { host } from '../host/index.ts';
import { findOnPath, isExecutable } from '../host/lookup.ts';
import { CannotStart, type Executed } from '../model/run.ts';

const INTERPRETERS: Readonly<Partial<Record<string, string>>> = {
  '.py': host.pythons[0],
  '.js': 'node',
  '.rb': 'ruby',
  '.jar': 'java -jar',
};
const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'it was built for another system',
  EACCES: 'it is not an executable file (chmod +x makes it one)',
  ENOEXEC: 'it is no program for this system',
  E2BIG: 'its arguments are too long',
  ENAMETOOLONG: 'its arguments are too long',
};
/** How Windows refuses a file that is no program, by the version of Node. */
const NO_PROGRAM = ['UNKNOWN', 'EFTYPE'];
/** The exit code of a batch file that misses a program, and of the Python that is not installed. */
const NOT_INSTALLED = 9009;
/** The exit codes of a program that could not start another. */
const NOT_STARTED: Readonly<Partial<Record<number, string>>> = { 126: 'EACCES', 127: 'ENOENT' };

export interface Launch {
  readonly command: readonly string[];
  /** The folder in which the command should work as typed. */
  readonly home: string;
  /** Whether `--build` was run. It is left out where that flag cannot be given. */
  readonly built?: boolean;
  /** The files that the build added. */
  readonly made?: readonly string[];
}

/** Whatever the system cannot run it hands to the shell, as a script, where it fails obscurely. */
export function whyUnfit({ command: [program = ''], home, built }: Launch): string | undefined {
  const isFile = host.isPath(program) || SOURCE.test(program);
  const start = isFile ? startOf(resolve(home, program)) : undefined;
  if (!start || start.toString().startsWith('#!')) return undefined;
  if (SOURCE.test(program)) {
    return 'it is source code; compile it, and name the program that this makes';
  }

  const target = targetOf(start);
  const advice = `build it here, from its source${built === false ? ', with --build' : ''}`;
  if (!target) {
    return start.includes(0) && !INTERPRETERS[extname(program)] ? REASONS.ENOEXEC : undefined;
  }
  const { system, processor = process.arch } = target;
  if (system !== host.name)
    return `it is a program for ${system}, and this is ${host.name}; ${advice}`;
  const runsHere = processor === process.arch || (processor === 'ia32' && process.arch === 'x64');
  if (runsHere) return undefined;
  return `it is a program for another processor (${processor}, not ${process.arch}); ${advice}`;
}

/**
 * A name without `./` is looked for on the PATH, where it may well find a solution, such as our own.
 * `isStudents` says that the folder is a submission in a class.
 */
export function whyNotFromPath(
  program: string,
  home: string,
  isStudents: boolean,
): string | undefined {
  const found = host.isPath(program) ? undefined : findOnPath(program);
  if (!found) return undefined;
  const local = host
    .programFiles(program)
    .map((file) => resolve(home, file))
    .find(isExecutable);
  if (local && realPath(local) === realPath(found)) return undefined;
  const isOurs = dirname(realPath(found)) === realPath(import.meta.dirname);
  const holdsWork = (): boolean =>
    isStudents || readdirSync(home).some((name) => SOURCE.test(name));
  if (!local && !(isOurs && holdsWork())) return undefined;
  return `that name would start the one on the PATH; for the program in the folder, write ./${program}`;
}

/** Throws if all that ran was what should have started the program, or Windows' stand-in for it. */
export function checkStarted({ exitCode, stdout, stderr }: Executed): void {
  const code = NOT_STARTED[exitCode ?? 0];
  const [, reason] = /^(?:unshare|nice|stdbuf): .*: (.*)/.exec(stderr) ?? [];
  if (code && reason) throw new CannotStart(reason, { cause: { code } });
  if (exitCode !== NOT_INSTALLED || stdout !== '') return;
  const [said = ''] = stderr.trim().split(/[\n;]/);
  throw new CannotStart(`it is not installed, or needs a program that is not (${said})`);
}

export function whyNotStarted(error: CannotStart, launch: Launch): string {
  const [program = ''] = launch.command;
  const code = errorCode(error.cause) ?? '';
  const reason = REASONS[code] ?? error.message + otherPython(program);
  if (!['ENOENT', 'EACCES', ...NO_PROGRAM].includes(code)) return reason;

  const isPath = host.isPath(program);
  const start = startOf(resolve(launch.home, program))?.toString();
  if (start === undefined) {
    if (code === 'ENOENT') return whyMissing(program, launch);
    return isPath ? 'it is a folder, or a file that you may not read' : 'it is not on the PATH';
  }
  const [, line] = /^#! *(.*\r?)/.exec(start) ?? [];
  const interpreter = INTERPRETERS[extname(program).toLowerCase()];
  const ignoresLine = line === undefined || !host.startsScripts;
  if (ignoresLine && interpreter) {
    return `it needs its interpreter, as in: -- ${interpreter} ${program}`;
  }
  if (!host.startsScripts) {
    return `${host.name} starts only .exe, .bat and .cmd files; for a script, name its interpreter first`;
  }
  if (!isPath) return `for the program in this folder, write ./${program}`;
  if (code === 'EACCES' || line === undefined) return reason;
  return line.endsWith('\r')
    ? 'its #! line ends in a carriage return; save it with LF line ends'
    : `its #! line names ${quote(line.split(/\s/)[0]!)}, which is not there`;
}

function whyMissing(program: string, { home, built, made = [] }: Launch): string {
  // As MinGW's a.exe is to a.out.
  const twin = program.replace(/\.(out|exe)$/i, (old) => (old === '.out' ? '.exe' : '.out'));
  if (twin !== program && isExecutable(resolve(home, twin))) {
    return `there is no such program, but there is ${twin}`;
  }
  if (/\s/.test(program)) {
    return 'there is no such program; if this is a command with arguments, leave out the quotes';
  }
  if (!host.isPath(program)) return `there is no such program on the PATH${otherPython(program)}`;
  if (built) return `the build made no such program, ${madeInstead(made)}`;
  const names = readdirSync(home);
  const hasMakefile = names.some((name) => /^(gnu)?makefile$/i.test(name));
  if (!hasMakefile && !names.some((name) => SOURCE.test(name))) return 'there is no such program';
  const flag = built === false ? `, or add --build ${hasMakefile ? 'make' : 'COMMAND'}` : '';
  return `there is no such program, but there is source code; build it first${flag}`;
}

function madeInstead(made: readonly string[]): string {
  return made.length > 0 ? `but it made ${listSome(made)}` : 'and no other file either';
}

/** Advice for one who has asked for Python by a name that it does not have here. */
function otherPython(program: string): string {
  if (!/^py(thon3?)?$/.test(program)) return '';
  const other = host.pythons.find((name) => name !== program && findOnPath(name));
  return other ? `; try ${other}` : '';
}
