// Which keys stand for which actions.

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
    const typed = [key, latin ?? key].map((name) =>
      (prefix + name.replace(' ', 'Space')).toLowerCase(),
    );
    for (const [action, keys] of Object.entries(table))
      if (keys.some((each) => typed.includes(each.toLowerCase()))) return action;
  }
  return undefined;
}
