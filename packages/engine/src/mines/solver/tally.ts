import { Budget } from './budget.ts';
import { possible, riskOf } from './chance.ts';
import type { Component } from './frontier.ts';
import { doubles, filled } from './lists.ts';
import { CHOOSE, sweep, type Graph } from './sweep.ts';

const NO_LAYOUTS: Graph = { layers: [], totals: [], ways: [], steps: 0 };

/** The layouts of a component, counted without listing them. */
export class Tally {
  readonly component: Component;
  /** The fewest mines that a layout has. */
  readonly fewest: number = 0;
  /** The logarithm of the number of layouts with `fewest + n` mines. Empty if there are none. */
  readonly logWays: readonly number[] = [];
  /** What the sweep cost. */
  readonly steps: number;
  #graph: Graph | undefined;

  private constructor(component: Component, graph: Graph) {
    const { totals, ways, steps } = graph;
    this.component = component;
    this.steps = steps;
    this.#graph = graph;
    if (totals.length === 0) return;
    const fewest = Math.min(...totals);
    const logWays = filled(Math.max(...totals) - fewest + 1, -Infinity);
    totals.forEach((mines, node) => (logWays[mines - fewest] = Math.log(ways[node]!)));
    this.fewest = fewest;
    this.logWays = logWays;
  }

  /** Gives nothing if the component is too much for the budget, or for a double. */
  static of(component: Component, budget: Budget): Tally | undefined {
    const isBroken = component.clues.some(({ mines, cells }) => mines < 0 || mines > cells.length);
    const graph = isBroken ? NO_LAYOUTS : sweep(component, budget);
    return graph && !graph.ways.includes(Infinity) ? new Tally(component, graph) : undefined;
  }

  /** Gives up nearly all of its memory, at the price of a new sweep whenever risks are asked for. */
  shed(): void {
    this.#graph = undefined;
  }

  /** Each group's risk, given the chance of each number of mines from `fewest` up. */
  risks(shares: readonly number[]): number[] {
    const { groups } = this.component;
    const { layers, totals, ways } = this.#graph ?? sweep(this.component, new Budget(this.steps))!;
    const widest = layers.reduce((most, layer) => Math.max(most, layer.ways.length), ways.length);
    let nextWays = ways;
    let chances = doubles(widest);
    let nextChances = doubles(widest);
    for (let node = 0; node < nextWays.length; node++)
      nextChances[node] = shares[totals[node]! - this.fewest]!;

    const risks = filled(groups.length, 0);
    for (let layer = groups.length - 1; layer >= 0; layer--) {
      const { ways, links } = layers[layer]!;
      const size = groups[layer]!.cells.length;
      const choose = CHOOSE[size]!;
      let mined = 0;
      let safe = 0;
      for (let from = 0, link = 0; from < ways.length; from++) {
        chances[from] = 0;
        for (let mines = 0; mines <= size; mines++) {
          const to = links[link++]! - 1;
          if (to < 0 || nextChances[to] === 0) continue;
          const part = (ways[from]! * choose[mines]!) / nextWays[to]!;
          const chance = possible(nextChances[to]! * part);
          chances[from]! += chance;
          mined += chance * mines;
          safe += chance * (size - mines);
        }
      }
      risks[layer] = riskOf(mined, safe);
      nextWays = ways;
      [chances, nextChances] = [nextChances, chances];
    }
    return risks;
  }

  /** Risks that hold whatever the mine total is. Only a 0 or a 1 means anything. */
  certainties(): number[] {
    return this.risks(filled(this.logWays.length, 1));
  }
}
