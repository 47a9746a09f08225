// Reading attributes, and the properties that stand for them.

/** The attributes that choose a game, by name. Those that are not set are undefined. */
export type Choices = Readonly<Record<string, unknown>>;

/**
 * The number in an attribute, or in a property that a framework set as a string. Anything else
 * stays as it is, so that the error can name it.
 */
export function toNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value ?? undefined;
  return value.trim() ? (Number.isNaN(+value) ? value : +value) : undefined;
}

/** A text, unless it is blank. */
export function toText(value: unknown): unknown {
  return typeof value === 'string' ? value.trim() || undefined : (value ?? undefined);
}

/** A keyword in any case. */
export function toWord(value: unknown): unknown {
  return toText(typeof value === 'string' ? value.toLowerCase() : value);
}

export const NUMBER = { converter: toNumber };

/** A boolean attribute that the styles read too, so its property has to set it. */
export const STYLED_SWITCH = { type: Boolean, reflect: true };

/** The seed of a game whose attributes give none. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}
