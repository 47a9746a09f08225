import { errorCode, systemReason } from '@tilegames/console/trouble';
import { Census } from './census.ts';
import { execute, type Order, type Pulse } from './execute.ts';
import { CannotStart, type RunResult } from '../model/run.ts';
import { Watch } from './watch.ts';

/** A machine that is short of these can start no program, so they say nothing about this one. */
const SHORTAGES = ['EAGAIN', 'EMFILE', 'ENFILE', 'ENOMEM'];

export type Request = readonly [id: number, request: Order | 'time-up'];

/** What is said of an order: any number of pulses, and then one of the others. */
export type News =
  | { readonly pulse: Pulse }
  | { readonly run: Omit<RunResult, 'files'> }
  | { readonly cannotStart: string; readonly code: string | undefined }
  | { readonly trouble: string };

/** Carries out the grader's orders until it has gone, however it went, and then ends what is left. */
export function serveExecutions(): void {
  const census = new Census();
  const watch = new Watch(census);
  const timers = new Map<number, AbortController>();
  process.on('exit', () => census.endAll());
  for (const event of ['disconnect', 'error', 'SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(event, () => process.exit());

  process.on('message', ([id, request]: Request) => {
    if (request === 'time-up') {
      timers.get(id)?.abort();
      return;
    }
    const tell = (news: News): void => void process.send?.([id, news]);
    const timer = new AbortController();
    timers.set(id, timer);
    void execute(request, {
      census,
      watch,
      onPulse: (pulse) => tell({ pulse }),
      timeUp: timer.signal,
    })
      .then((run) => ({ run }), newsOf)
      .then(tell)
      .finally(() => timers.delete(id));
  });
}

function newsOf(error: unknown): News {
  const reason = systemReason(error);
  if (!(error instanceof CannotStart)) return { trouble: reason };
  const code = errorCode(error.cause);
  return SHORTAGES.includes(code ?? '') ? { trouble: reason } : { cannotStart: reason, code };
}
