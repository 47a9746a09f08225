import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  /** Works from a loop that never yields, too. */
  update(done: number): void;
  stop(): void;
}

/** A progress bar on standard error. Without a terminal there, it shows nothing. */
export function startProgress(label: string, total: number): Progress {
  const bar = new SingleBar(
    { format: `${label} {bar} {percentage}%`, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { update: (done) => bar.update(done), stop: () => bar.stop() };
}
