// A solver's file is loaded twice: by the page, and as the page's worker. This joins the two.

/** Functions of plain data. `hurried` is set on the main thread, where they must not take long. */
type Tasks = Record<string, (input: never, hurried: boolean) => unknown>;

interface TaskRequest {
  readonly id: number;
  readonly name: string;
  readonly input: unknown;
}

/** In a worker, answers the page's requests. Anywhere else, does nothing. */
export function serveTasks(tasks: Tasks): void {
  if (!('WorkerGlobalScope' in globalThis)) return;
  addEventListener('message', ({ data: { id, name, input } }: MessageEvent<TaskRequest>) => {
    // In tilegames.js, one worker has the tasks of both games.
    const task = tasks[name];
    if (task) postMessage({ id, output: task(input as never, false) });
  });
}

/** Runs tasks in a worker or, where the page allows none, on the main thread. */
export class SolverLink<T extends Tasks> {
  readonly #tasks: T;
  readonly #url: string;
  readonly #isOnPage: () => boolean;
  readonly #waiting = new Map<number, { request: TaskRequest; resolve: (output: never) => void }>();
  #worker: Worker | undefined;
  #noWorker = false;
  #nextId = 0;

  /** `url` is the module that calls `serveTasks`. Only an element on a page gets a worker. */
  constructor(tasks: T, url: string, isOnPage: () => boolean) {
    this.#tasks = tasks;
    this.#url = url;
    this.#isOnPage = isOnPage;
  }

  run<Name extends keyof T & string>(
    name: Name,
    input: Parameters<T[Name]>[0],
  ): Promise<ReturnType<T[Name]>> {
    return new Promise((resolve) => {
      const request = { id: this.#nextId++, name, input };
      this.#waiting.set(request.id, { request, resolve });
      try {
        if (!this.#noWorker && this.#isOnPage())
          (this.#worker ??= this.#start()).postMessage(request);
      } catch {
        this.#noWorker = true;
      }
      if (this.#noWorker || !this.#worker) this.close();
    });
  }

  /** Ends the worker, until the next task. What it had left to do is done here. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const [id, { request }] of this.#waiting) {
      this.#answer(id, this.#tasks[request.name]!(request.input as never, true));
    }
  }

  #start(): Worker {
    // A worker cannot start from another origin, such as a CDN, but it can import from one.
    const url = this.#url;
    const isOwn = new URL(url).origin === globalThis.origin;
    const source = isOwn
      ? url
      : `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(url)}`)}`;
    const worker = new Worker(source, { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<{ id: number; output: unknown }>) =>
      this.#answer(data.id, data.output);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#noWorker = true;
      this.close();
    };
    return worker;
  }

  #answer(id: number, output: unknown): void {
    this.#waiting.get(id)?.resolve(output as never);
    this.#waiting.delete(id);
  }
}
