import type { Budget } from './budget.ts';
import { possible, riskOf } from './chance.ts';
import type { Component } from './frontier.ts';
import { filled, mapped } from './lists.ts';

/** Pascal's triangle, as far as a group can reach. */
const CHOOSE = [[1]];
for (let n = 1; n <= 8; n++)
  CHOOSE.push([...CHOOSE[n - 1]!.map((c, k, row) => c + (row[k - 1] ?? 0)), 1]);

/** The bits of a whole number that a double holds exactly. */
const KEY_BITS = 53;
const POWERS = Array.from({ length: KEY_BITS + 1 }, (_, bit) => 2 ** bit);
const STEPS_PER_GROUP = 10;

const bitsFor = (most: number): number => 32 - Math.clz32(most);

/**
 * The layouts of a component, counted without listing them.
 *
 * The groups are swept in order. All that the rest of the sweep needs to know of a partial layout
 * is how many mines it has, in all and around each half-finished clue. These numbers are packed
 * into a key, and partial layouts with one key merge into one node. That leaves a graph with a
 * layer for each group, whose paths are the layouts.
 */
export class Tally {
  readonly component: Component;
  /** The fewest mines that a layout has. */
  fewest = 0;
  /** The logarithm of the number of layouts with `fewest + n` mines. Empty if there are none. */
  readonly logWays: number[] = [];

  readonly #keys = [0];
  /** How many partial layouts lead to each node. */
  readonly #ways = [1];
  /** Three numbers an edge: its two nodes, and the mines that it puts in its group. */
  readonly #edges: number[] = [];
  /** Where each group's edges start, and the last group's end. */
  readonly #layers = [0];
  #lastLayer = 0;

  private constructor(component: Component) {
    this.component = component;
  }

  /** Gives nothing if the component is too much for the budget, or for a double. */
  static of(component: Component, budget: Budget): Tally | undefined {
    const tally = new Tally(component);
    if (component.clues.some(({ mines, cells }) => mines < 0 || mines > cells.length)) return tally;
    return tally.#sweep(budget) && tally.#total() ? tally : undefined;
  }

  /** Each group's risk, given the chance of each number of mines from `fewest` up. */
  risks(shares: readonly number[]): number[] {
    const { groups } = this.component;
    const ways = this.#ways;
    const edges = this.#edges;
    const chances = filled(ways.length, 0);
    for (let node = this.#lastLayer; node < ways.length; node++)
      chances[node] = shares[this.#keys[node]! - this.fewest]!;

    const risks = filled(groups.length, 0);
    for (let layer = groups.length - 1; layer >= 0; layer--) {
      const size = groups[layer]!.cells.length;
      const choose = CHOOSE[size]!;
      let mined = 0;
      let safe = 0;
      for (let edge = this.#layers[layer]!; edge < this.#layers[layer + 1]!; edge += 3) {
        const from = edges[edge]!;
        const to = edges[edge + 1]!;
        const mines = edges[edge + 2]!;
        if (chances[to] === 0) continue;
        const chance = possible(chances[to]! * ((ways[from]! * choose[mines]!) / ways[to]!));
        chances[from]! += chance;
        mined += chance * mines;
        safe += chance * (size - mines);
      }
      risks[layer] = riskOf(mined, safe);
    }
    return risks;
  }

  /** Risks that hold whatever the mine total is. Only a 0 or a 1 means anything. */
  certainties(): number[] {
    return this.risks(filled(this.logWays.length, 1));
  }

  #sweep(budget: Budget): boolean {
    const { clues, groups, size } = this.component;
    const keys = this.#keys;
    const ways = this.#ways;
    const edges = this.#edges;
    const fields = allotFields(this.component, bitsFor(size));
    if (!fields) return false;
    const needs = mapped(clues, ({ mines }) => mines);
    const room = mapped(clues, ({ cells }) => cells.length);
    // Open addressing. Entries of earlier layers count as empty, so it is never cleared.
    let table = filled(64, 0);

    for (const group of groups) {
      const first = this.#lastLayer;
      const end = (this.#lastLayer = keys.length);
      const cells = group.cells.length;
      const choose = CHOOSE[cells]!;
      const mostEdges = (end - first) * (cells + 1);
      if (!budget.spend(STEPS_PER_GROUP + mostEdges)) return false;
      if (table.length <= mostEdges) table = filled(2 << bitsFor(mostEdges), 0);
      const shift = Math.clz32(table.length) + 1;

      let perMine = 1;
      let finished = 0;
      for (const clue of group.clues) {
        perMine += fields[clue]!;
        if ((room[clue]! -= cells) === 0) finished += needs[clue]! * fields[clue]!;
      }

      for (let from = first; from < end; from++) {
        const key = keys[from]!;
        let least = 0;
        let most = cells;
        for (const clue of group.clues) {
          const mask = (1 << bitsFor(needs[clue]!)) - 1;
          const missing = needs[clue]! - ((key / fields[clue]!) & mask);
          most = Math.min(most, missing);
          least = Math.max(least, missing - room[clue]!);
        }
        for (let mines = least; mines <= most; mines++) {
          const next = key + mines * perMine - finished;
          let slot = Math.imul(next ^ (next / 2 ** 29), 0x9e3779b1) >>> shift;
          while (table[slot]! >= end && keys[table[slot]!] !== next)
            slot = (slot + 1) & (table.length - 1);
          if (table[slot]! < end) {
            table[slot] = keys.push(next) - 1;
            ways.push(0);
          }
          const to = table[slot]!;
          ways[to]! += ways[from]! * choose[mines]!;
          edges.push(from, to, mines);
        }
      }
      this.#layers.push(edges.length);
    }
    return true;
  }

  /** With every clue finished, a key is just a number of mines. */
  #total(): boolean {
    const totals = this.#keys.slice(this.#lastLayer);
    if (totals.length > 0) this.fewest = Math.min(...totals);
    totals.forEach((mines, n) => {
      while (this.logWays.length <= mines - this.fewest) this.logWays.push(-Infinity);
      this.logWays[mines - this.fewest] = Math.log(this.#ways[this.#lastLayer + n]!);
    });
    return !this.logWays.includes(Infinity);
  }
}

/**
 * Gives each clue bits of the key, above the `reserved` ones, for as long as it is half finished.
 * Returns the value of each clue's lowest bit, or nothing if the key is too short.
 */
function allotFields({ clues, groups }: Component, reserved: number): number[] | undefined {
  const lastGroups = filled(clues.length, 0);
  groups.forEach((group, layer) => {
    for (const clue of group.clues) lastGroups[clue] = layer;
  });

  const fields = filled(clues.length, 0);
  /** The last layer at which each bit is taken, for the bits that have been taken at all. */
  const takenUntil: number[] = [];
  for (let layer = 0; layer < groups.length; layer++) {
    for (const clue of groups[layer]!.clues) {
      if (fields[clue] !== 0) continue;
      const width = bitsFor(clues[clue]!.mines);
      let low = 0;
      for (let bit = 0; bit < low + width && bit < takenUntil.length; bit++)
        if (takenUntil[bit]! >= layer) low = bit + 1;
      if (reserved + low + width > KEY_BITS) return undefined;
      for (let bit = low; bit < low + width; bit++) takenUntil[bit] = lastGroups[clue]!;
      fields[clue] = POWERS[reserved + low]!;
    }
  }
  return fields;
}
