// In V8, what `map` returns changes its internal kind once the caller is compiled, and all compiled
// code that has read such a list is thrown away. The hot paths make their lists here instead.

export function filled(length: number, value: number): number[] {
  return new Array<number>(length).fill(value);
}

export function mapped<From, To>(
  items: readonly From[],
  make: (item: From, n: number) => To,
): To[] {
  const made: To[] = [];
  for (let n = 0; n < items.length; n++) made.push(make(items[n]!, n));
  return made;
}
