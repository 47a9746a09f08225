// The inside of a spawner: it carries out the grader's requests.
import { errorCode, systemReason } from '@tilegames/console/trouble';
import { host } from '../../host/index.ts';
import { CannotStart } from '../../model/run.ts';
import { Monitor } from '../limits/monitor.ts';
import { execute } from './execute.ts';
import type { News, RunSpec, Request } from './messages.ts';
import { ProcessList } from './process-list.ts';
import { SandboxShell } from './sandbox-shell.ts';
import { PipeFolders } from './streams.ts';

/** A machine that is short of these can start no program, so they say nothing about this one. */
const SHORTAGES = ['EAGAIN', 'EMFILE', 'ENFILE', 'ENOMEM'];

/** Serves until the grader has gone, however it went, and then ends what is left. */
export function serveExecutions(ownFolder: string): void {
  const list = new ProcessList();
  const monitor = new Monitor(() => list.refresh());
  const pipeFolders = new PipeFolders(ownFolder);
  /** The sandboxes that wait for another run, by the folder of their workspace. */
  const idle = new Map<string, SandboxShell>();

  async function carryOut(spec: RunSpec, tell: (news: News) => void): Promise<News> {
    const { folder, sandbox } = spec;
    let shell = idle.get(folder);
    idle.delete(folder);
    if (!shell?.isOpen) shell = undefined;
    const pipes = shell?.pipes ?? (host.hasProc ? pipeFolders.take() : undefined);
    shell ??= sandbox && new SandboxShell(sandbox, folder, pipes!, list);
    const onSleep = (asleepWith: number | undefined): void => tell({ asleepWith });
    const { run, arePipesFree } = await execute(spec, { list, monitor, pipes, shell, onSleep });
    if (arePipesFree && shell?.isReusable) {
      idle.set(folder, shell);
    } else {
      shell?.close();
      if (pipes && arePipesFree) pipeFolders.giveBack(pipes);
    }
    return { run };
  }

  function close(folder: string): void {
    const shell = idle.get(folder);
    idle.delete(folder);
    shell?.close();
    if (shell) pipeFolders.giveBack(shell.pipes);
  }

  process.on('exit', () => list.killAll());
  for (const event of ['disconnect', 'error', 'SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(event, () => process.exit());
  }
  process.on('message', (request: Request) => {
    if ('close' in request) {
      close(request.close);
      return;
    }
    const tell = (news: News): void => void process.send?.([request.id, news]);
    void carryOut(request.spec, tell).catch(newsOf).then(tell);
  });
}

function newsOf(error: unknown): News {
  const reason = systemReason(error);
  if (!(error instanceof CannotStart)) return { trouble: reason };
  const code = errorCode(error.cause);
  return SHORTAGES.includes(code ?? '') ? { trouble: reason } : { cannotStart: reason, code };
}
