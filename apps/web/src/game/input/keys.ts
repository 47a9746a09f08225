// Which keys stand for which actions.
import { TileGamesError } from '@tilegames/engine';

/** The keys of each action, named as in `KeyboardEvent.key`, with `Ctrl+` and `Shift+` before them. */
export type KeyTable<Action extends string = string> = Readonly<Record<Action, readonly string[]>>;

/** What a page may give some of the actions in place of their usual keys. */
export type GivenKeys<Action extends string = string> = Readonly<
  Partial<Record<Action, string | readonly string[]>>
>;

/** The keys that every game has. */
export const GAME_KEYS = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  hint: ['H'],
  undo: ['U', 'Ctrl+Z'],
  pause: ['P'],
  // These two need Shift because they leave a game, and R is next to F.
  restart: ['Shift+R'],
  'new-game': ['Shift+N', 'F2'],
};

const KEY = /^(Ctrl\+)?(Shift\+)?(.|\w+)$/i;

/** A key's name as it is shown and compared. */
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

/**
 * The action that a key stands for. On a keyboard of another alphabet, such as the Russian, a letter
 * also goes by the Latin one that has its place.
 */
export function actionOf(table: KeyTable, event: KeyboardEvent): string | undefined {
  const { key, code, ctrlKey, metaKey, shiftKey } = event;
  const latin = /^[^ -~]$/.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  const ctrl = ctrlKey || metaKey ? 'Ctrl+' : '';
  // With Ctrl or Cmd, a letter is the browser's unless an action names it so. Named keys are ours.
  const prefixes = [shiftKey ? `${ctrl}Shift+` : ctrl, ctrl, key.length > 1 ? '' : ctrl];
  for (const prefix of prefixes) {
    const typed = [key, latin ?? key].map((name) => tidy(prefix + name).toLowerCase());
    for (const [action, keys] of Object.entries(table))
      if (keys.some((each) => typed.includes(each.toLowerCase()))) return action;
  }
  return undefined;
}
