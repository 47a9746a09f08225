// Declaring an attribute, which takes one line, and reading its value.
import type { PropertyDeclaration, ReactiveElement } from 'lit';
import { attempt } from './storage/local-storage.ts';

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

/** The kind of an attribute's value. `read` tidies a value that came as an attribute or a property. */
interface Kind extends PropertyDeclaration {
  readonly read?: (value: unknown) => unknown;
  readonly isChoice?: boolean;
}

export const TEXT = { read: toText };
export const WORD = { read: toWord };
export const NUMBER = { converter: toNumber, read: toNumber };
export const SWITCH = { type: Boolean, read: (on: unknown): unknown => !!on || undefined };
/** A switch that the styles or the page read too, so its property has to set its attribute. */
export const REFLECTED_SWITCH = { type: Boolean, reflect: true };
/** A text that is not JSON stays a text, so that the error can say so. */
export const JSON_VALUE: Kind = {
  converter: (json) => attempt<unknown>(() => JSON.parse(json!)) ?? json,
};

type Decorator = (prototype: ReactiveElement, name: string) => void;

/** A property with an attribute of the same name, such as `time-limit` for `timeLimit`. */
export function attribute(kind: Kind): Decorator {
  return (prototype, name) =>
    (prototype.constructor as typeof ReactiveElement).createProperty(name, {
      attribute: name.replace(/[A-Z]/g, '-$&').toLowerCase(),
      ...kind,
    });
}

/** An attribute that chooses the board. It goes to the game's maker, and a change opens another game. */
export function choice(kind: Kind & Required<Pick<Kind, 'read'>>): Decorator {
  return attribute({ ...kind, isChoice: true });
}

/** A property with no attribute. */
export function property(options?: Pick<Kind, 'noAccessor'>): Decorator {
  return attribute({ ...options, attribute: false });
}

/** The values of all that an element has declared with `choice`. */
export function choicesOf(element: ReactiveElement): Choices {
  const { elementProperties } = element.constructor as typeof ReactiveElement;
  const choices: Record<string, unknown> = {};
  for (const [name, { isChoice, read }] of elementProperties as Map<string, Kind>)
    if (isChoice) choices[name] = read!(Reflect.get(element, name));
  return choices;
}

/** The seed of a game whose attributes give none. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}
