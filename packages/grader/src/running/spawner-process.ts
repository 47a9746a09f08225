import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { errorCode, systemReason } from '@tilegames/console/trouble';
import { toBytes } from '../bytes.ts';
import { execute, Groups, type Execution } from './execute.ts';
import { CannotStart, type Run } from './run.ts';

export interface Order extends Omit<Execution, 'stdin'> {
  /** What the program is to read, and a free path to put it at for a moment. */
  readonly input?: { readonly text: string; readonly file: string };
}

export type Outcome =
  | { readonly run: Omit<Run, 'files'> }
  | { readonly reason: string; readonly code: string | undefined };

/** Carries out the grader's orders until it has gone, however it went, and then ends what is left. */
export function serveExecutions(): void {
  const groups = new Groups();
  process.on('exit', () => groups.endAll());
  for (const event of ['disconnect', 'error', 'SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(event, () => process.exit());

  process.on('message', ([id, order]: [number, Order]) => {
    const answer = (outcome: Outcome): void => void process.send?.([id, outcome]);
    carryOut(order, groups).then(
      (run) => answer({ run }),
      (error: unknown) =>
        answer({
          reason: systemReason(error),
          code: error instanceof CannotStart ? errorCode(error.cause) : undefined,
        }),
    );
  });
}

/** The input is a file and not a pipe, as its position then tells how much the program has read. */
async function carryOut(
  { input, ...execution }: Order,
  groups: Groups,
): Promise<Omit<Run, 'files'>> {
  if (!input) return { ...(await execute({ ...execution, stdin: 'ignore' }, groups)), read: 'all' };
  const bytes = toBytes(input.text);
  // A new file each time: cutting one short makes some file systems write it out first.
  writeFileSync(input.file, bytes, { flag: 'wx' });
  const stdin = openSync(input.file, 'r');
  unlinkSync(input.file);
  try {
    const executed = await execute({ ...execution, stdin }, groups);
    const unread = bytes.length && readSync(stdin, bytes);
    return { ...executed, read: unread ? (unread < bytes.length ? 'some' : 'nothing') : 'all' };
  } finally {
    closeSync(stdin);
  }
}
