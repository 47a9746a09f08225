import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/** A folder for the benchmarks' files, removed on exit. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'tilegames-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

// Loading extra certificates would double the start-up of every Node process.
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TILEGAMES_HOME: SCRATCH };

const PROBE = join(SCRATCH, 'probe.cjs');
writeFileSync(
  PROBE,
  `process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));`,
);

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
    ['-r', PROBE, join(ROOT, program), ...args],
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
