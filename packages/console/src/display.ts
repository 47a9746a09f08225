// What only a terminal shows: colours and progress bars.
import { Presets, SingleBar } from 'cli-progress';
import pc from 'picocolors';

export type Colours = ReturnType<typeof pc.createColors>;

/** Whether to colour what goes to a stream. picocolors itself would colour any pipe under CI. */
export function wantsColour(stream: { readonly isTTY?: boolean } = process.stdout): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
}

export function coloursFor(stream?: { readonly isTTY?: boolean }): Colours {
  return pc.createColors(wantsColour(stream));
}

export interface Progress {
  /** Works from a loop that never yields, too. */
  update(done: number): void;
  stop(): void;
}

/** A progress bar on standard error. Without a terminal there, it shows nothing. */
export function startProgress(label: string, total: number): Progress {
  if (!process.stderr.isTTY) return { update: () => undefined, stop: () => undefined };
  const bar = new SingleBar(
    { format: `${label} {bar} {percentage}%`, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { update: (done) => bar.update(done), stop: () => bar.stop() };
}
