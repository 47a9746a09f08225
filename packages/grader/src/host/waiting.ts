// Whether a program is waiting for input, as Linux tells in /proc/PID/task/*/syscall.
import { statSync } from 'node:fs';
import { orNothing } from './files.ts';
import { readProc, threadsOf } from './proc.ts';

type Calls = Readonly<Record<'read' | 'epoll' | 'poll' | 'select', readonly number[]>>;

/** The numbers of the system calls in which a program can wait for input. */
const CALLS: Partial<Record<string, Calls>> = {
  x64: { read: [0, 19, 275], epoll: [232, 281], poll: [7, 271], select: [23, 270] },
  arm64: { read: [63, 65, 76], epoll: [22], poll: [73], select: [72] },
};
/** Node listens to its input during a pause too. One that will end sooner than this is a pause. */
const LONGEST_PAUSE_MS = 3000;

/**
 * Whether all of these processes are blocked, and one of them until the pipe of this inode has more.
 * It is `undefined` where the system does not tell.
 */
export function waitsForInput(pids: Iterable<number>, inode: number): boolean | undefined {
  const calls = CALLS[process.arch];
  let waits = false;
  for (const thread of [...pids].flatMap(threadsOf)) {
    const line = readProc(`${thread}/syscall`);
    if (line.startsWith('running')) return false;
    // The file is also closed to us for a moment while a process starts or ends.
    if (!calls || (!line && isAsleep(thread))) return undefined;
    waits ||= line !== '' && isWaitOn(inode, thread, line.split(' '), calls);
  }
  return waits;
}

function isAsleep(thread: string): boolean {
  return readProc(`${thread}/stat`).includes(') S ') && !readProc(`${thread}/syscall`);
}

function isWaitOn(inode: number, thread: string, words: readonly string[], calls: Calls): boolean {
  // The arguments that matter are 32 bits wide, and a time-out of -1 is none.
  const [call, first, second, , fourth] = words.map((word) =>
    Number(BigInt.asUintN(32, BigInt(word))),
  ) as [number, number, number, number, number];
  if (calls.read.includes(call)) {
    return orNothing(() => statSync(`/proc/${thread}/fd/${first}`).ino) === inode;
  }
  if (calls.epoll.includes(call)) {
    const watched = readProc(`${thread}/fdinfo/${first}`);
    return fourth > LONGEST_PAUSE_MS && watched.includes(` ino:${inode.toString(16)} `);
  }
  // These two do not show what they wait for. With nothing to wait for, they only sleep.
  return (calls.poll.includes(call) && second > 0) || (calls.select.includes(call) && first > 0);
}
