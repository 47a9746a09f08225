// Work that could freeze the page is given to a worker of its own, which answers once.

/** Gives a worker's answer to `input`, or undefined if it cannot start, fails, or is stopped by `signal`. */
export function askWorker<Answer>(
  worker: Worker,
  input: unknown,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  return new Promise<Answer | undefined>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = () => resolve(undefined);
    signal.addEventListener('abort', () => resolve(undefined));
    worker.postMessage(input);
  }).finally(() => worker.terminate());
}
