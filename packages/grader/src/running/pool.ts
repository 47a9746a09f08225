const RECHECK_MS = 50;

/**
 * Works through items in order, `jobs` at a time, which may be a number that keeps changing. After
 * an error, nothing more is started.
 */
export async function mapInPool<Item, Result>(
  items: readonly Item[],
  jobs: number | (() => number),
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const width = typeof jobs === 'number' ? () => jobs : jobs;
  const results: Result[] = [];
  const errors: unknown[] = [];
  let running = 0;
  let wake: (() => void) | undefined;
  const change = (): Promise<void> => new Promise((resolve) => (wake = resolve));
  const start = async (item: Item, index: number): Promise<void> => {
    running++;
    try {
      results[index] = await work(item);
    } catch (error) {
      errors.push(error);
    }
    running--;
    wake?.();
  };

  const recheck = setInterval(() => wake?.(), RECHECK_MS);
  for (const [index, item] of items.entries()) {
    while (running >= width()) await change();
    if (errors.length > 0) break;
    void start(item, index);
  }
  clearInterval(recheck);
  while (running > 0) await change();
  if (errors.length > 0) throw errors[0];
  return results;
}
