// One command, from its start to the end of its last process. This runs in a spawner.
import { once } from 'node:events';
import { closeSync, openSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromBytes, sharedLength, toBytes } from '../../host/bytes.ts';
import { orNothing } from '../../host/files.ts';
import { host } from '../../host/index.ts';
import { atCap, CannotStart, type Caps, type Ending, type Executed } from '../../model/run.ts';
import type { Look, Monitor } from '../limits/monitor.ts';
import { TimeLimit } from '../limits/time-limit.ts';
import { LineFeeder } from './line-feeder.ts';
import type { RunSpec, Started } from './messages.ts';
import type { ProcessList } from './process-list.ts';
import type { SandboxShell } from './sandbox-shell.ts';
import { Output } from './streams.ts';

/** Standard error is not compared, so only this much of its start and of its end is kept. */
const STDERR_KEPT = 32 * 1024;
/** A run that works for less than this share of its time is taken to be asleep. */
const IDLE_SHARE = 0.25;

export interface RunContext {
  readonly list: ProcessList;
  readonly monitor: Monitor;
  /** The folder of the run's named pipes, where the system has those. */
  readonly pipes: string | undefined;
  readonly shell: SandboxShell | undefined;
  /** Is told the megabytes that the run holds when it falls asleep, and nothing when it wakes. */
  readonly onSleep: (megabytes: number | undefined) => void;
}

/** Also says whether every process has let go of the pipes. */
export async function execute(
  spec: RunSpec,
  context: RunContext,
): Promise<{ run: Executed; arePipesFree: boolean }> {
  const { list, monitor, pipes, shell, onSleep } = context;
  const { folder, startBytes, caps, maxOutput } = spec;
  const startedAt = performance.now();
  let ending: (Ending & { seconds?: number }) | undefined;
  let program: Started | undefined;
  const stop = (how: NonNullable<typeof ending>): void => {
    ending ??= how;
    program?.kill();
  };

  const onFlood = (): void => {
    // The last of a flood may arrive after the exit, and is a flood all the same.
    if (ending?.end === 'exit') ending = undefined;
    stop({ end: 'output-limit', exitCode: null, signal: null });
  };
  const [inPipe, outPipe, errorPipe] = ['stdin', 'stdout', 'stderr'].map(
    (name) => pipes && join(pipes, name),
  );
  const feeder = spec.byLine && inPipe ? new LineFeeder(inPipe, spec.input) : undefined;
  const stdout = new Output(outPipe, { kept: maxOutput, limit: maxOutput, onFlood });
  const kept = feeder ? maxOutput : STDERR_KEPT;
  const stderr = new Output(errorPipe, { kept, limit: 16 * maxOutput, onFlood });

  const time = new TimeLimit(spec.timeouts);
  let [wasAsleep, linesSeen] = [false, 0];
  const onLook = ({ seconds, activity, used }: Look): void => {
    const lines = feeder?.linesGiven ?? 0;
    const timeUp = time.advance(seconds, activity, lines + progressOf(spec, stdout));
    if (timeUp) stop({ end: 'timeout', exitCode: null, signal: null, ...timeUp });
    const reached = (Object.keys(caps) as (keyof Caps)[]).find((on) => used[on] >= caps[on]);
    if (reached) stop(atCap(reached, caps));
    // One that keeps getting lines is only waiting for us.
    const isIdle = lines === linesSeen && activity && activity.cpuSeconds < IDLE_SHARE * seconds;
    const isAsleep = isIdle === true && activity.asleep;
    linesSeen = lines;
    if (isAsleep !== wasAsleep) onSleep(isAsleep ? used.memory : undefined);
    wasAsleep = isAsleep;
  };

  const inputFile = join(pipes ?? folder, 'input');
  let stopLooking: (() => void) | undefined;
  let arePipesFree: boolean;
  try {
    if (!feeder) writeFileSync(inputFile, toBytes(spec.input));
    program = shell
      ? shell.start(spec, feeder ? 'stdin' : 'input')
      : await spawn(spec, feeder ? inPipe! : inputFile, stdout, stderr, list);
    const { processes } = program;
    stopLooking = monitor.add({ processes, folder, startBytes, onLook });
    feeder?.start({ processes, refresh: () => list.refresh(), stdout, stderr });
    stop({ end: 'exit', ...(await program.exit) });
  } finally {
    stopLooking?.();
    feeder?.stop();
    arePipesFree = (await Promise.all([stdout.finish(), stderr.finish()])).every(Boolean);
    // A new file each time: cutting one short makes some file systems write it out first.
    rmSync(inputFile, { force: true, maxRetries: 2 });
  }

  const [printed, errors] = [Buffer.concat(stdout.chunks), Buffer.concat(stderr.chunks)];
  const run: Executed = {
    seconds: (performance.now() - startedAt) / 1000,
    cpuSeconds: time.cpuSeconds,
    // A time-out brings its own `seconds`: the limit.
    ...ending!,
    stdout: fromBytes(printed),
    stderr: errors.toString().replaceAll('\r\n', '\n'),
    ...(feeder?.turnsOf(printed, errors) ?? { read: 'unknown' }),
  };
  return { run, arePipesFree };
}

/** The bytes that a run has printed rightly so far, and those that it has put in the case's files. */
function progressOf({ expected }: RunSpec, { chunks }: Output): number {
  if (!expected) return 0;
  const wanted = toBytes(expected.stdout);
  let bytes = sharedLength(wanted, Buffer.concat(chunks, wanted.length));
  for (const [path, size] of Object.entries(expected.files)) {
    bytes += Math.min(size, orNothing(() => statSync(path).size) ?? 0);
  }
  return bytes;
}

async function spawn(
  { command, cwd, env, user, folder }: RunSpec,
  stdin: string,
  stdout: Output,
  stderr: Output,
  list: ProcessList,
): Promise<Started> {
  const input = openSync(stdin, 'r');
  try {
    const stdio = [input, stdout.writer, stderr.writer];
    const child = host.spawn(command, { cwd, env, ...user, stdio });
    if (child.pid === undefined) throw (await once(child, 'error'))[0];
    if (child.stdout) stdout.follow(child.stdout);
    if (child.stderr) stderr.follow(child.stderr);
    const tree = list.add(child, folder);
    return {
      exit: new Promise((end) => child.on('exit', (exitCode, signal) => end({ exitCode, signal }))),
      processes: () => tree.depths.keys(),
      kill: () => list.kill(tree),
    };
  } catch (cause) {
    throw new CannotStart((cause as Error).message, { cause });
  } finally {
    closeSync(input);
  }
}
