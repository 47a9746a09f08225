import type { ChildProcess } from 'node:child_process';
import { host } from '../host/index.ts';
import { kill } from '../host/kill.ts';
import { allProcesses, isAtHomeIn, lineageOf, newestProcess, type Lineage } from './processes.ts';

/** A process may start another just before it is killed, so the count is taken again. */
const MAX_ROUNDS = 20;

/** The processes of one run. */
export interface Family {
  readonly leader: ChildProcess;
  /** The run's own folder. */
  readonly folder: string;
  readonly members: Set<number>;
}

/** Knows which run each process belongs to, even one that has left its group and lost its parent. */
export class Census {
  /** Each living family, with the number of those that were founded before it. */
  readonly #families = new Map<Family, number>();
  /** A process that is none of ours has no family. */
  readonly #known = new Map<number, Family | undefined>();
  /** An orphan is adopted by one of our own ancestors. */
  readonly #adopters = ancestorsOf(process.pid);
  readonly #born = lineageOf(process.pid)?.born ?? 0;
  #founded = 0;

  found(leader: ChildProcess, folder: string): Family {
    const family = { leader, folder, members: new Set([leader.pid!]) };
    this.#families.set(family, this.#founded++);
    this.#known.set(leader.pid!, family);
    return family;
  }

  /** Brings the members of every family up to date. */
  take(): void {
    if (!host.hasProc) return;
    const present = new Set(allProcesses());
    for (const [pid, family] of this.#known) {
      if (present.has(pid)) continue;
      this.#known.delete(pid);
      family?.members.delete(pid);
    }
    for (const pid of present) {
      const lineage = this.#known.has(pid) ? undefined : lineageOf(pid);
      if (lineage) this.#place(pid, lineage);
    }
  }

  /** Kills a family. One in a sandbox needs no search, as it goes down with its leader. */
  end(family: Family, search = true): void {
    const elders = this.#families.get(family);
    if (elders === undefined) return;
    host.killTree(family.leader);
    // Most often, every id since the leader's has gone to the leader of another run.
    const pid = family.leader.pid!;
    const isAlone = (): boolean => newestProcess() - pid === this.#founded - elders - 1;
    if (search && host.hasProc && !isAlone()) this.#killMembers(family);
    this.#families.delete(family);
    for (const member of family.members) this.#known.delete(member);
  }

  endAll(): void {
    for (const family of this.#families.keys()) this.end(family);
  }

  #killMembers({ members }: Family): void {
    const killed = new Set<number>();
    for (let round = 0; round < MAX_ROUNDS; round++) {
      this.take();
      const found = [...members].filter((pid) => !killed.has(pid));
      if (found.length === 0) return;
      for (const pid of found) {
        kill(pid);
        killed.add(pid);
      }
    }
  }

  #place(pid: number, { parent, session, born }: Lineage): void {
    const families = [...this.#families.keys()];
    const mayBeOrphan = born >= this.#born && this.#adopters.has(parent);
    const family =
      this.#known.get(parent) ??
      families.find(({ leader }) => leader.pid === session) ??
      families.find(({ folder }) => mayBeOrphan && isAtHomeIn(pid, folder));
    // Until its parent is known, it cannot be written off as a stranger.
    if (family || born < this.#born || this.#known.has(parent)) this.#known.set(pid, family);
    family?.members.add(pid);
  }
}

function ancestorsOf(pid: number): Set<number> {
  const ancestors = new Set([1]);
  for (let at = lineageOf(pid); at?.parent; at = lineageOf(at.parent)) ancestors.add(at.parent);
  return ancestors;
}
