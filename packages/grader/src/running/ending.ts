// How a run ended, in the words of a report.
import { constants } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Cap, Executed } from '../model/run.ts';

const EXCERPT_LINES = 8;
const EXCERPT_LENGTH = 1000;

const SIGNALS: Readonly<Partial<Record<string, string>>> = {
  SIGSEGV: 'a bad pointer or index, or recursion without end',
  SIGBUS: 'a bad pointer or index',
  SIGABRT: 'a failed assertion, or damaged memory',
  SIGFPE: 'a division by zero',
  SIGILL: 'an illegal instruction',
};

/** Windows has no signals. A program that crashes there exits with one of these codes. */
const STATUSES: Readonly<Partial<Record<number, string>>> = {
  0x80000003: 'STATUS_BREAKPOINT (a failed check, or damaged memory)',
  0xc0000005: 'STATUS_ACCESS_VIOLATION (a bad pointer or index)',
  0xc000001d: 'STATUS_ILLEGAL_INSTRUCTION (an illegal instruction)',
  0xc000007b: 'STATUS_INVALID_IMAGE_FORMAT (a DLL that it needs is for another processor)',
  0xc0000094: 'STATUS_INTEGER_DIVIDE_BY_ZERO (a division by zero)',
  0xc0000095: 'STATUS_INTEGER_OVERFLOW (a division whose result is too large)',
  0xc00000fd: 'STATUS_STACK_OVERFLOW (recursion without end, or a huge local array)',
  0xc0000135: 'STATUS_DLL_NOT_FOUND (a DLL that it needs is not on the PATH)',
  0xc0000139: 'STATUS_ENTRYPOINT_NOT_FOUND (a DLL on the PATH is of another version)',
  0xc0000374: 'STATUS_HEAP_CORRUPTION (damaged memory)',
  0xc0000409: 'STATUS_STACK_BUFFER_OVERRUN (a failed assertion, or damaged memory)',
};
/** What MinGW's `abort` leaves on standard error, before it exits with a mere 3. */
const ABORTED = /^(Assertion failed|terminate called|This application has requested the Runtime)/m;

const CAPS: Readonly<Record<Cap['on'], (limit: number) => string>> = {
  memory: (limit) => `was stopped at the memory cap of ${limit} MB (--memory sets it)`,
  disk: (limit) => `was stopped at the cap of ${limit} MB on what it writes to files`,
  processes: (limit) => `was stopped at the cap of ${limit} processes`,
};

/** How Python, Java, Node, Go and Rust report an error that nothing caught. */
const UNCAUGHT =
  /^(Traceback \(most recent|Exception in thread|\w*Error\b.*:| {4}at .*:\d+|panic: |thread '.*panicked)/m;

/**
 * The first line of each checker's report, with the gist of it in the first group. Some let the
 * program go on to an exit code of its own.
 */
const CHECKERS = [
  {
    name: 'a sanitizer',
    start: /^(?:==\d+==)?(?:ERROR|WARNING): \w+Sanitizer: (.+?)(?: on .*| \(.*|:.*)?$/m,
    goesOn: false,
  },
  { name: 'a sanitizer', start: /^\S+:\d+:\d+: runtime error: ([^:\n]+)/m, goesOn: true },
  // Whatever the error, the place where it happened comes next. A warning may have a place too.
  { name: 'valgrind', start: /^==\d+== (?!Warning)(\S.*)\n==\d+== +at 0x/m, goesOn: true },
  { name: 'valgrind', start: /^==\d+== +(definitely lost: [1-9].*)/m, goesOn: true },
];

/** Errors that say what they are first, and may go on for pages. */
const TOP_FIRST = /^(Exception in thread|\w*Error\b.*\n {4}at |panic: |thread '.*panicked)/m;

/**
 * What the program died of, if it did. A shell reports its child's signal as 128 and its number.
 * `expected` is the exit code that the case asks for.
 */
export function crashOf(run: Executed, expected = 0): string | undefined {
  const { end, signal, exitCode, stderr } = run;
  if (end !== 'exit') return undefined;
  const name =
    signal ??
    (Object.keys(SIGNALS) as NodeJS.Signals[]).find(
      (known) => constants.signals[known] + 128 === exitCode,
    );
  if (name) return SIGNALS[name] ? `${name} (${SIGNALS[name]})` : name;
  if (!exitCode) return undefined;
  const status = statusOf(run);
  if (status) return status;
  for (const { name, start, goesOn } of CHECKERS) {
    const gist = goesOn && exitCode === expected ? undefined : start.exec(stderr)?.[1];
    if (gist) return `an error that ${name} found (${gist.slice(0, 100)})`;
  }
  return UNCAUGHT.test(stderr) ? 'an uncaught error' : undefined;
}

/** The crash that an exit code of Windows stands for. Its errors all start with 0xC0. */
function statusOf({ exitCode, stderr }: Executed): string | undefined {
  if (exitCode === 3 && ABORTED.test(stderr))
    return 'abort (a failed assertion, or an uncaught error)';
  const code = exitCode ?? 0;
  const isError = code >>> 24 === 0xc0;
  return (
    STATUSES[code] ?? (isError ? `the status 0x${code.toString(16).toUpperCase()}` : undefined)
  );
}

/** Whether the system ended the program, which then had no say in it. */
export function wasKilled(run: Executed): boolean {
  return run.exitCode === null || statusOf(run) !== undefined;
}

/** What went wrong with a run that did not end by itself, to follow "The program". */
export function badEnding(run: Executed, expected = 0): string | undefined {
  if (run.end === 'timeout') return `was still running after ${+run.seconds.toFixed(1)} s`;
  if (run.end === 'output-limit') return 'kept printing until it was stopped';
  if (run.cap) return CAPS[run.cap.on](run.cap.limit);
  const crash = crashOf(run, expected);
  return crash && `crashed with ${crash}`;
}

/** Whether a checker found an error and let the program go on, so that its ending is not where it went wrong. */
export function erredEarlier({ stderr, signal }: Executed): boolean {
  return signal === null && CHECKERS.some(({ start, goesOn }) => goesOn && start.test(stderr));
}

/** Whether the program may have had no chance to empty its buffers. */
export function wasCutShort(run: Executed): boolean {
  return run.end !== 'output-limit' && badEnding(run) !== undefined;
}

/** Errors that name files by their path from a folder. Node gives those of modules as URLs. */
export function withoutFolder(stderr: string, folder: string): string {
  if (stderr === '') return stderr;
  const path = join(folder, '/');
  return stderr.replaceAll(pathToFileURL(path).href, '').replaceAll(path, '');
}

/** The lines of standard error that say the most: the start of a known report, or else the end. */
export function stderrExcerpt({ stderr }: Pick<Executed, 'stderr'>): string {
  const starts = [...CHECKERS.map(({ start }) => start), TOP_FIRST]
    .map((start) => stderr.search(start))
    .filter((at) => at >= 0);
  // The process id that starts a checker's lines differs in every run.
  const withoutIds = (text: string): string[] => text.replace(/^==\d+== ?/gm, '').split('\n');
  if (starts.length === 0) {
    return withoutIds(stderr.trimEnd().slice(-EXCERPT_LENGTH)).slice(-EXCERPT_LINES).join('\n');
  }
  const report = withoutIds(stderr.slice(Math.min(...starts))).slice(0, EXCERPT_LINES);
  return report.join('\n').slice(0, EXCERPT_LENGTH).trimEnd();
}

/** Whether output is bytes rather than text with a stray character in it. */
export function isBinary(output: string): boolean {
  const sample = output.slice(0, 4096);
  // Letters in an old encoding are stray bytes too, but come with no control characters.
  const controls = sample.replaceAll('\x1b', '').match(/[^\t-\r -~\xa0-\u{10ffff}]/gu)?.length ?? 0;
  const odd = controls && controls + (sample.match(/[\udc80-\udcff\ufffd]/gu)?.length ?? 0);
  return odd > 2 && odd > sample.length / 8;
}
