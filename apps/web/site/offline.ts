// The page's side of `service-worker.ts`.

/**
 * Has the site kept for playing offline. A new release that was fetched on an earlier visit is
 * taken at once. One that arrives during this visit is only offered, so as not to break into a game.
 */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  // Only a secure page has service workers, and the development server has no release to keep.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  try {
    await workers.register('service-worker.js');
  } catch {
    // The browser keeps nothing for this site, which still works online.
    return;
  }
  const registration = await workers.ready;

  const update = (): void => {
    // Another tab may have let the new release in already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('take over');
  };
  const watch = (): void => {
    const next = registration.installing;
    next?.addEventListener('statechange', () => next.state === 'installed' && offer(update));
  };

  if (registration.waiting && workers.controller) update();
  watch();
  registration.addEventListener('updatefound', watch);
  // An installed site can stay open for weeks. Offline, the check fails and nothing is lost.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
