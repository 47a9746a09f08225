// The page's side of `service-worker.ts`.

/**
 * Has the site kept for playing offline. Once a new release has been fetched, the next page is of
 * that release. This one is only told, so as not to break into a game.
 */
export async function keepOffline(onNewRelease: () => void): Promise<void> {
  // Only a secure page has service workers, and the development server has no release to keep.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  let isKept = !!workers.controller;
  workers.addEventListener('controllerchange', () => {
    if (isKept) onNewRelease();
    isKept = true;
  });
  try {
    const registration = await workers.register('service-worker.js');
    // An installed site can stay open for weeks. Offline, the check fails and nothing is lost.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  } catch {
    // The browser keeps nothing for this site, which still works online.
  }
}
