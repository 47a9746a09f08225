// A page's own `keys`. This comes with the advisor.
import { TileGamesError } from '@tilegames/engine';
import type { KeyTable } from './keys.ts';

const KEY = /^(Ctrl\+)?(Shift\+)?(.|\w+)$/i;

/** A key's name as it is shown. */
function tidy(key: string): string {
  return key.replace(/ $/, 'Space').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** The usual keys with a page's own in their place. Throws a `TileGamesError` if those are bad. */
export function keysWith(usual: KeyTable, given: unknown): KeyTable {
  const refuse = (fault: string): never => {
    throw new TileGamesError('invalid-setup', `keys ${fault}`);
  };
  if (given && typeof given !== 'object') refuse('must be a JSON object');
  const own = Object.entries(given ?? {}).flatMap(([action, keys]) => {
    if (!Object.hasOwn(usual, action))
      refuse(`takes ${Object.keys(usual).join(', ')}, not "${action}"`);
    const check = (key: unknown): string =>
      typeof key === 'string' && KEY.test(key)
        ? tidy(key)
        : refuse(`needs a key such as "F" or "Shift+Enter" for ${action}, not "${String(key)}"`);
    return keys === undefined ? [] : [[action, [keys].flat().filter(Boolean).map(check)] as const];
  });
  // A key that is given to one action is taken from any other.
  const taken = own.flatMap(([, keys]) => keys);
  const rest = Object.entries(usual).map(
    ([action, keys]) => [action, keys.filter((key) => !taken.includes(key))] as const,
  );
  return Object.fromEntries([...rest, ...own]);
}
