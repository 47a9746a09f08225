// How a run ended, in the words of a report.
import { constants } from 'node:os';
import type { Executed } from './run.ts';

const SIGNALS: Readonly<Partial<Record<string, string>>> = {
  SIGSEGV: 'a bad pointer or index, or recursion without end',
  SIGBUS: 'a bad pointer or index',
  SIGABRT: 'a failed assertion, or damaged memory',
  SIGFPE: 'a division by zero',
  SIGILL: 'an illegal instruction',
};

/** How Python, Java, Node, Go, Rust and the sanitizers report an error that nothing caught. */
const UNCAUGHT =
  /^(Traceback \(most recent|Exception in thread|\w*Error\b.*:| {4}at .*:\d+|panic: |thread '.*panicked|==\d+==ERROR)/m;

/** What the program died of, if it did. A shell reports its child's signal as 128 and its number. */
export function crashOf({ end, signal, exitCode, stderr }: Executed): string | undefined {
  if (end !== 'exit') return undefined;
  const name =
    signal ??
    (Object.keys(SIGNALS) as NodeJS.Signals[]).find(
      (known) => constants.signals[known] + 128 === exitCode,
    );
  if (name) return SIGNALS[name] ? `${name} (${SIGNALS[name]})` : name;
  return exitCode && UNCAUGHT.test(stderr) ? 'an uncaught error' : undefined;
}

/** What went wrong with a run that did not end by itself, to follow "The program". */
export function badEnding(run: Executed): string | undefined {
  if (run.end === 'timeout') return `was still running after ${+run.seconds.toFixed(1)} s`;
  if (run.end === 'output-limit') return 'kept printing until it was stopped';
  const crash = crashOf(run);
  return crash && `crashed with ${crash}`;
}

/** Whether output is bytes rather than text with a stray character in it. */
export function isBinary(output: string): boolean {
  const sample = output.slice(0, 4096);
  const odd = sample.replaceAll('\x1b', '').match(/[^\t-\r -~\xa0-\ufffc]/g)?.length ?? 0;
  return odd > 2 && odd > sample.length / 8;
}
