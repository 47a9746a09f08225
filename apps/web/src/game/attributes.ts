import { TileGamesError } from '@tilegames/engine';

/**
 * The number in an attribute, or in a property that a framework set as a string. Anything else
 * stays as it is, so that the error can name it.
 */
export function toNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value ?? undefined;
  return value.trim() ? (Number.isNaN(+value) ? value : +value) : undefined;
}

/** A keyword in any case. */
export function toWord(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() || undefined : (value ?? undefined);
}

export const NUMBER = { converter: toNumber };

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

/** Checks a limit that is the element's own, and not the engine's. */
export function checkRange(name: string, value: unknown, max: number): number {
  if (Number.isInteger(value) && (value as number) >= 1 && (value as number) <= max)
    return value as number;
  return refuse(name, value, `a whole number from 1 to ${max}`);
}

export function refuse(name: string, value: unknown, allowed: string): never {
  throw new TileGamesError(
    'invalid-setup',
    `${name} must be ${allowed}, not ${JSON.stringify(value).slice(0, 40)}`,
  );
}
