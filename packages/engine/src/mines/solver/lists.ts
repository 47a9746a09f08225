// In V8, what `map` returns changes its internal kind once the caller is compiled, and all compiled
// code that has read such a list is thrown away. The hot paths make their lists here instead.

export function filled(length: number, value: number): number[] {
  return new Array<number>(length).fill(value);
}

export function mapped<From, To>(
  items: readonly From[],
  make: (item: From, n: number) => To,
): To[] {
  const made = new Array<To>(items.length);
  for (let n = 0; n < items.length; n++) made[n] = make(items[n]!, n);
  return made;
}

/** A longer copy. For the many short lists of a large board: `push` would make room for 16 more. */
export function appended<Item>(items: readonly Item[], last: Item): Item[] {
  const made = new Array<Item>(items.length + 1);
  for (let n = 0; n < items.length; n++) made[n] = items[n]!;
  made[items.length] = last;
  return made;
}

export type Numbers = number[] | Int32Array | Float64Array;

/** A typed array is slow to make, but is compact and stays off the heap, so long lists are typed. */
const LONG = 256;

/** Zeros, to be replaced by whole numbers of 32 bits. */
export function integers(length: number): Numbers {
  return length < LONG ? filled(length, 0) : new Int32Array(length);
}

/** Zeros, to be replaced by any numbers. */
export function doubles(length: number): Numbers {
  return length < LONG ? filled(length, 0) : new Float64Array(length);
}
