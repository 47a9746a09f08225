import type { Budget } from './budget.ts';
import type { Component } from './frontier.ts';
import { doubles, filled, integers, mapped, type Numbers } from './lists.ts';

/** Pascal's triangle, as far as a group can reach. */
export const CHOOSE = [[1]];
for (let n = 1; n <= 8; n++)
  CHOOSE.push([...CHOOSE[n - 1]!.map((c, k, row) => c + (row[k - 1] ?? 0)), 1]);

/** The bits of a whole number that a double holds exactly. */
const KEY_BITS = 53;
const POWERS = Array.from({ length: KEY_BITS + 1 }, (_, bit) => 2 ** bit);
const STEPS_PER_GROUP = 10;

const bitsFor = (most: number): number => 32 - Math.clz32(most);

/** The nodes that a group is swept from, and where each leads. */
interface Layer {
  /** How many partial layouts lead to each node. */
  readonly ways: Numbers;
  /** For each node, and each number of mines in the group: a node of the next layer plus 1, or 0. */
  readonly links: Numbers;
}

/** A graph with a layer for each group of a component, whose paths are the layouts. */
export interface Graph {
  readonly layers: readonly Layer[];
  /** For each node after the last layer: the mines in its layouts, and how many those are. */
  readonly totals: Numbers;
  readonly ways: Numbers;
  /** What it cost. A link is a step and a node has two or more, so a step keeps 8 bytes at most. */
  readonly steps: number;
}

/**
 * Goes through the groups in order. All that the rest of the sweep needs to know of a partial layout
 * is how many mines it has, in all and around each half-finished clue. These numbers are packed
 * into a key, and partial layouts with one key merge into one node.
 *
 * Gives nothing if the component is too much for the budget, or for a key.
 */
export function sweep(component: Component, budget: Budget): Graph | undefined {
  const { clues, groups, size } = component;
  const fields = allotFields(component, bitsFor(size));
  if (!fields) return undefined;
  const needs = mapped(clues, ({ mines }) => mines);
  const room = mapped(clues, ({ cells }) => cells.length);
  let keys = doubles(1);
  let ways = doubles(1).fill(1);
  const layers = new Array<Layer>(groups.length);
  let steps = 0;
  const next = new NextLayer();

  for (let layer = 0; layer < groups.length; layer++) {
    const group = groups[layer]!;
    const cells = group.cells.length;
    const choose = CHOOSE[cells]!;
    const linkCount = ways.length * (cells + 1);
    if (!budget.spend(STEPS_PER_GROUP + linkCount)) return undefined;
    steps += STEPS_PER_GROUP + linkCount;
    const links = integers(linkCount);
    next.begin(linkCount);

    let perMine = 1;
    let finished = 0;
    for (const clue of group.clues) {
      perMine += fields[clue]!;
      if ((room[clue]! -= cells) === 0) finished += needs[clue]! * fields[clue]!;
    }

    for (let from = 0; from < ways.length; from++) {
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
        const to = next.add(key + mines * perMine - finished, ways[from]! * choose[mines]!);
        links[from * (cells + 1) + mines] = to + 1;
      }
    }
    layers[layer] = { ways, links };
    ways = next.ways();
    keys = next.swapKeys(keys);
  }
  return { layers, totals: keys.slice(0, ways.length), ways, steps };
}

/** The nodes of a layer as they are found, in memory that serves one layer after another. */
class NextLayer {
  #keys = doubles(0);
  #ways = doubles(0);
  /** Open addressing. It holds nodes as they are numbered through all layers, so is never cleared. */
  #table = integers(0);
  #first = 1;
  #count = 0;

  begin(mostNodes: number): void {
    this.#first += this.#count;
    this.#count = 0;
    const length = Math.max(32, 1 << bitsFor(1.25 * mostNodes));
    if (this.#keys.length < mostNodes) this.#keys = doubles(length);
    if (this.#table.length >= length) return;
    this.#ways = doubles(length);
    this.#table = integers(length);
  }

  /** Adds partial layouts to the node of a key, and gives that node. */
  add(key: number, ways: number): number {
    const table = this.#table;
    let slot = Math.imul(key ^ (key / 2 ** 29), 0x9e3779b1) >>> (Math.clz32(table.length) + 1);
    for (let node; (node = table[slot]! - this.#first) >= 0; slot = (slot + 1) % table.length) {
      if (this.#keys[node] !== key) continue;
      this.#ways[node]! += ways;
      return node;
    }
    table[slot] = this.#first + this.#count;
    this.#keys[this.#count] = key;
    this.#ways[this.#count] = ways;
    return this.#count++;
  }

  ways(): Numbers {
    return this.#ways.slice(0, this.#count);
  }

  /** Gives the nodes' keys, and takes in return a list to write the next ones in. */
  swapKeys(spare: Numbers): Numbers {
    const keys = this.#keys;
    this.#keys = spare;
    return keys;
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
