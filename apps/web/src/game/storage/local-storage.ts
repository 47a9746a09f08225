// localStorage as JSON. Storage that is blocked or damaged reads as empty, and a write may fail.

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function load(key: string): unknown {
  return attempt<unknown>(() => JSON.parse(localStorage.getItem(key) ?? ''));
}

/** Without a value, removes the key. Says whether it worked. */
export function store(key: string, value?: object): boolean {
  return !!attempt(() => {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  });
}

/** The keys that start with `prefix`, by their values. One that `read` throws on is left out. */
export function loadAll<T>(prefix: string, read: (value: unknown) => T): Map<T, string> {
  const keys = new Map<T, string>();
  for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(prefix)) attempt(() => keys.set(read(load(key)), key));
  }
  return keys;
}
