import { TileGamesError, type ErrorCode } from './error.ts';

/** The fields of `T` as they come from a command line, an attribute or a file. */
export type Unchecked<T> = { readonly [Key in keyof T]?: unknown };

/** Throws an error that names a value and what is allowed in its place. */
export function refuse(
  name: string,
  value: unknown,
  allowed: string,
  code: ErrorCode = 'invalid-setup',
): never {
  const text = typeof value === 'object' && value ? typeof value : String(value);
  const short = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  const shown = typeof value === 'string' ? JSON.stringify(short) : short;
  throw new TileGamesError(
    code,
    value === undefined ? `${name} is missing` : `${name} must be ${allowed}, not ${shown}`,
  );
}

/** Throws `invalid-setup` if `options` sets anything but `names`, so that no misspelling goes unseen. */
export function checkNames(options: object, names: readonly string[]): void {
  for (const [name, value] of Object.entries(options))
    if (value !== undefined) checkChoice('an option', name, names);
}

export function isWithin(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max: number,
  code?: ErrorCode,
): number {
  if (isWithin(value, min, max)) return value;
  return refuse(name, value, min === max ? `${min}` : `a whole number from ${min} to ${max}`, code);
}

export function checkChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
  code?: ErrorCode,
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  return refuse(name, value, choices.join(', ').replace(/, (?=[^,]*$)/, ' or '), code);
}

/** A seed is what C's `srand` takes: 32 bits without a sign. */
export function checkSeed(seed: unknown): number | undefined {
  return seed === undefined ? seed : checkInteger('seed', seed, 0, 2 ** 32 - 1);
}
