// What Linux's /proc says of processes. One can go at any moment, and then nothing is said of it.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { isWithin, orNothing } from './files.ts';

const TICKS_A_SECOND = 100;

export interface Lineage {
  readonly parent: number;
  readonly session: number;
  /** When it started, in a unit that serves only to compare. */
  readonly born: number;
}

/** What some processes are doing, taken together. The counts are since they started. */
export interface Usage {
  readonly processes: number;
  /** Whether none of them is working, or waiting for a processor or a disk. */
  readonly asleep: boolean;
  readonly cpuSeconds: number;
  /** The bytes that they have put to use. Node, Java and the sanitizers reserve far more. */
  readonly memory: number;
  /** The bytes that they have written to disks, wherever on them. */
  readonly written: number;
}

export function readProc(path: string): string {
  return orNothing(() => readFileSync(`/proc/${path}`, 'utf8')) ?? '';
}

/** The fields of a `stat` file from the state on, which follows a name that may hold anything. */
function statOf(folder: number | string): string[] {
  const text = readProc(`${folder}/stat`);
  return text ? text.slice(text.lastIndexOf(')') + 2).split(' ') : [];
}

function field(text: string, name: string): number {
  const at = text.indexOf(`\n${name}:`);
  return at < 0 ? 0 : parseInt(text.slice(at + name.length + 2));
}

export function allProcesses(): number[] {
  return (orNothing(() => readdirSync('/proc')) ?? []).map(Number).filter(Boolean);
}

/** The id that was given out last, to a process or a thread. */
export function newestProcess(): number {
  return Number(readProc('loadavg').split(' ')[4]);
}

export function lineageOf(pid: number): Lineage | undefined {
  const stat = statOf(pid);
  if (stat.length === 0) return undefined;
  return { parent: Number(stat[1]), session: Number(stat[3]), born: Number(stat[19]) };
}

/** Whether a process works in the folder, or was told to keep its temporary files there. */
export function isAtHomeIn(pid: number, folder: string): boolean {
  const cwd = orNothing(() => readlinkSync(`/proc/${pid}/cwd`)) ?? '/';
  return isWithin(folder, cwd) || readProc(`${pid}/environ`).includes(`TMPDIR=${folder}/`);
}

export function usageOf(pids: Iterable<number>): Usage {
  const sum = { processes: 0, asleep: true, cpuSeconds: 0, memory: 0, written: 0 };
  for (const pid of pids) {
    const stat = statOf(pid);
    if (stat.length === 0) continue;
    const [status, io] = [readProc(`${pid}/status`), readProc(`${pid}/io`)];
    sum.processes++;
    sum.asleep &&= isResting(stat) && (field(status, 'Threads') < 2 || threadsRest(pid));
    // Its own time and that of the children it has waited for, in user and in system mode.
    for (const ticks of stat.slice(11, 15)) sum.cpuSeconds += Number(ticks) / TICKS_A_SECOND;
    for (const kind of ['RssAnon', 'RssShmem', 'VmSwap']) sum.memory += 1024 * field(status, kind);
    sum.written += field(io, 'write_bytes') - field(io, 'cancelled_write_bytes');
  }
  return sum;
}

function isResting([state]: readonly string[]): boolean {
  return state !== 'R' && state !== 'D';
}

function threadsRest(pid: number): boolean {
  return threadsOf(pid).every((thread) => isResting(statOf(thread)));
}

/** The folder of each thread of a process, from /proc. */
export function threadsOf(pid: number): string[] {
  const threads = orNothing(() => readdirSync(`/proc/${pid}/task`)) ?? [];
  return threads.map((thread) => `${pid}/task/${thread}`);
}
