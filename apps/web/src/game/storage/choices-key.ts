import type { Choices } from '../attributes.ts';

/** The order of the names in keys that are already stored. It is part of the format, so never edit it. */
const STORED_ORDER =
  'level rows cols mines firstClick board opened size shuffle tiles seed rules timeLimit'.split(
    ' ',
  );

/**
 * The JSON by which the saves of these choices are found. Any other name comes last, in alphabetical
 * order, and only if it is set. So a new attribute changes no key, wherever it is declared.
 */
export function choicesKey(choices: Choices): string {
  const names = [...STORED_ORDER, ...Object.keys(choices).sort()];
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, choices[name]])));
}
