// A sandbox takes longer to set up than most runs take. So a workspace keeps its own, with a shell
// in it that starts each run, and kills all other processes after it.
import type { ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { host } from '../../host/index.ts';
import { readProc } from '../../host/proc.ts';
import { quoteWord } from '../../host/unix.ts';
import type { RunSpec, SandboxSpec, Started } from './messages.ts';
import type { ProcessList, ProcessTree } from './process-list.ts';

/** Where the shell finds the pipes, and the input. */
const STREAMS = '/dev/streams';
/** bubblewrap and the shell are no part of a run. */
const RUN_DEPTH = 2;

type Exit = Awaited<Started['exit']>;

export class SandboxShell {
  /** The folder of its pipes. */
  readonly pipes: string;
  readonly #child: ChildProcess;
  readonly #list: ProcessList;
  readonly #tree: ProcessTree;
  readonly #separate: SandboxSpec['separate'];
  #onExit: ((exit: Exit | Error) => void) | undefined;
  isOpen = true;

  constructor(
    { command, separate }: SandboxSpec,
    folder: string,
    pipes: string,
    list: ProcessList,
  ) {
    // As the first process of the sandbox, the shell cannot be killed from within.
    const rest = [
      '--ro-bind',
      pipes,
      STREAMS,
      '--remount-ro',
      '/',
      '--new-session',
      '--as-pid-1',
      '/bin/sh',
    ];
    this.#child = host.spawn([...command, ...rest], { env: {} });
    this.#tree = list.add(this.#child, folder);
    this.pipes = pipes;
    this.#list = list;
    this.#separate = separate;

    let [complaint, isReady] = ['', false];
    this.#child.stderr!.on('data', (text: Buffer) => (complaint ||= text.toString().trim()));
    // Until the shell answers, it may not yet go down with bubblewrap. So a run is held back till then.
    const script = this.#child.stdin!.on('error', () => undefined);
    script.write('echo ready\n');
    script.cork();
    createInterface(this.#child.stdout!).on('line', (line) => {
      if (isReady) this.#onExit?.({ exitCode: Number(line), signal: null });
      else script.uncork();
      isReady = true;
    });
    this.#child.on('error', (error) => this.#onExit?.(error));
    this.#child.on('close', () => {
      const isOurDoing = !this.isOpen;
      this.close();
      const signal = this.#child.signalCode ?? 'SIGKILL';
      this.#onExit?.(isReady || isOurDoing ? { exitCode: null, signal } : new Error(complaint));
    });
  }

  /** Whether the next run would find it as new. A port that was in use stays taken for a while. */
  get isReusable(): boolean {
    if (!this.isOpen || !this.#separate) return false;
    if (this.#tree.depths.size === 1) this.#list.refresh();
    const [, shell = 0] = this.#tree.depths.keys();
    return readProc(`${shell}/net/sockstat`).includes(' tw 0 ');
  }

  /** `stdin` is the name of a file or a pipe among its pipes. */
  start({ command, env }: RunSpec, stdin: string): Started {
    const variables = Object.entries(env)
      .filter(([name]) => /^[a-z_]\w*$/i.test(name))
      .map(([name, value = '']) => `${name}=${quoteWord(value)}`);
    const words = [...(this.#separate ?? ['nice', '-n', '0']), ...command].map(quoteWord);
    const streams = `<${STREAMS}/${stdin} >${STREAMS}/stdout 2>${STREAMS}/stderr`;
    let isRunning = true;
    const exit = new Promise<Exit>((resolve, reject) => {
      this.#onExit = (how) => {
        isRunning = false;
        if (how instanceof Error) reject(how);
        else resolve(how);
      };
    });
    this.#child.stdin!.write(
      `(export ${variables.join(' ')}; exec ${words.join(' ')} ${streams}); code=$?
      kill -KILL -1; echo $code\n`,
    );
    return {
      exit,
      processes: () =>
        [...this.#tree.depths].filter(([, depth]) => depth >= RUN_DEPTH).map(([pid]) => pid),
      kill: () => isRunning && this.close(),
    };
  }

  close(): void {
    this.isOpen = false;
    this.#list.kill(this.#tree, false);
  }
}
