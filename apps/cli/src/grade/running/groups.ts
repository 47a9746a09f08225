/** The process groups of the programs that are running, each known by its leader. */
export class Groups {
  readonly #leaders = new Set<number>();

  add(leader: number): void {
    this.#leaders.add(leader);
  }

  end(leader: number): void {
    if (!this.#leaders.delete(leader)) return;
    try {
      process.kill(process.platform === 'win32' ? leader : -leader, 'SIGKILL');
    } catch {
      // The group is empty already, as it is after most runs.
    }
  }

  endAll(): void {
    for (const leader of this.#leaders) this.end(leader);
  }
}
