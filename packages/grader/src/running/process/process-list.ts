import type { ChildProcess } from 'node:child_process';
import { host } from '../../host/index.ts';
import { kill } from '../../host/kill.ts';
import {
  allProcesses,
  isAtHomeIn,
  lineageOf,
  newestProcess,
  type Lineage,
} from '../../host/proc.ts';

/** A process may start another just before it is killed, so the list is made again. */
const MAX_ROUNDS = 20;

/** A process that we started, and all that it has started in turn. */
export interface ProcessTree {
  readonly root: ChildProcess;
  /** The run's own folder. */
  readonly folder: string;
  /** Each process, with how many steps it is below the root. */
  readonly depths: Map<number, number>;
}

/** Knows which tree each process belongs to, even one that has left its group and lost its parent. */
export class ProcessList {
  /** Each living tree, with the number of those that were added before it. */
  readonly #trees = new Map<ProcessTree, number>();
  /** A process that is none of ours has no tree. */
  readonly #known = new Map<number, ProcessTree | undefined>();
  /** An orphan is adopted by one of our own ancestors. */
  readonly #adopters = ancestorsOf(process.pid);
  readonly #born = lineageOf(process.pid)?.born ?? 0;
  #added = 0;

  add(root: ChildProcess, folder: string): ProcessTree {
    const tree = { root, folder, depths: new Map([[root.pid!, 0]]) };
    this.#trees.set(tree, this.#added++);
    this.#known.set(root.pid!, tree);
    return tree;
  }

  /** Brings every tree up to date. */
  refresh(): void {
    if (!host.hasProc) return;
    const present = new Set(allProcesses());
    for (const [pid, tree] of this.#known) {
      if (present.has(pid)) continue;
      this.#known.delete(pid);
      tree?.depths.delete(pid);
    }
    for (const pid of present) {
      const lineage = this.#known.has(pid) ? undefined : lineageOf(pid);
      if (lineage) this.#place(pid, lineage);
    }
  }

  /** Kills a tree. A sandbox needs no search, as all that is in it goes down with its root. */
  kill(tree: ProcessTree, search = true): void {
    const earlier = this.#trees.get(tree);
    if (earlier === undefined) return;
    host.killTree(tree.root);
    // Most often, every id since the root's has gone to the root of another tree.
    const pid = tree.root.pid!;
    const isAlone = (): boolean => newestProcess() - pid === this.#added - earlier - 1;
    if (search && host.hasProc && !isAlone()) this.#killEach(tree);
    this.#trees.delete(tree);
    for (const member of tree.depths.keys()) this.#known.delete(member);
  }

  killAll(): void {
    for (const tree of this.#trees.keys()) this.kill(tree);
  }

  #killEach({ depths }: ProcessTree): void {
    const killed = new Set<number>();
    for (let round = 0; round < MAX_ROUNDS; round++) {
      this.refresh();
      const found = [...depths.keys()].filter((pid) => !killed.has(pid));
      if (found.length === 0) return;
      for (const pid of found) {
        kill(pid);
        killed.add(pid);
      }
    }
  }

  #place(pid: number, { parent, session, born }: Lineage): void {
    const trees = [...this.#trees.keys()];
    const mayBeOrphan = born >= this.#born && this.#adopters.has(parent);
    const tree =
      this.#known.get(parent) ??
      trees.find(({ root }) => root.pid === session) ??
      trees.find(({ folder }) => mayBeOrphan && isAtHomeIn(pid, folder));
    // Until its parent is known, it cannot be written off as a stranger.
    if (tree || born < this.#born || this.#known.has(parent)) this.#known.set(pid, tree);
    tree?.depths.set(pid, (tree.depths.get(parent) ?? Infinity) + 1);
  }
}

function ancestorsOf(pid: number): Set<number> {
  const ancestors = new Set([1]);
  for (let at = lineageOf(pid); at?.parent; at = lineageOf(at.parent)) ancestors.add(at.parent);
  return ancestors;
}
