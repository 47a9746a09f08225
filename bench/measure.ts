import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/** The built checkout of another version that is to be compared, if any. Warns if there is none. */
export function baseline(): string | undefined {
  const checkout = process.env.TILEGAMES_BASELINE;
  if (checkout) return resolve(checkout);
  console.warn('  TILEGAMES_BASELINE does not name a built checkout: nothing is compared.');
  return undefined;
}

/** A folder for the benchmarks' files, removed on exit. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'tilegames-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

// Loading extra certificates would double the start-up of every Node process.
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TILEGAMES_HOME: SCRATCH };

const PROBE = join(import.meta.dirname, 'probe.cjs');

export interface Timed {
  readonly seconds: number;
  readonly stdout: Buffer;
}

export interface Profiled extends Timed {
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Runs a command on pipes, and throws unless it ends with `exitCode`. */
export function time(
  command: string,
  args: readonly string[],
  input = '',
  exitCode = 0,
): Timed & { probe: string } {
  const started = performance.now();
  const { status, stdout, stderr, output } = spawnSync(command, args, {
    input,
    cwd: SCRATCH,
    env: ENV,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== exitCode)
    throw new Error(`${command} ${args.join(' ')} failed: ${String(stderr)}`);
  return { seconds, stdout, probe: String(output[3]) };
}

/** Runs one of the built programs, which reports its own CPU time and peak memory as it exits. */
export function profile(
  program: string,
  args: readonly string[],
  input = '',
  exitCode = 0,
): Profiled {
  const { probe, ...timed } = time(
    process.execPath,
    ['-r', PROBE, resolve(ROOT, program), ...args],
    input,
    exitCode,
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(probe) as NodeJS.ResourceUsage;
  return {
    ...timed,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: (maxRSS * 1024) / 1e6,
  };
}
