import { load, store } from '../../src/game/storage/local-storage.ts';

/** A few named values under one key of `localStorage`. */
export class StoredValues<Values extends { readonly version: number }> {
  readonly key: string;
  readonly #defaults: Values;

  constructor(key: string, defaults: Values) {
    this.key = key;
    this.#defaults = defaults;
  }

  /** Whatever is missing or of the wrong type falls back to its default. */
  load(): Values {
    const stored = Object(load(this.key)) as Record<string, unknown>;
    const entries = Object.entries(this.#defaults).map(([name, value]) => [
      name,
      typeof stored[name] === typeof value ? (stored[name] ?? value) : value,
    ]);
    return Object.fromEntries(entries) as Values;
  }

  /** Changes only these values, so as not to undo what another tab, or a later release, has stored. */
  save(change: Partial<Values>): void {
    store(this.key, { ...(load(this.key) as object), ...this.load(), ...change });
  }
}
