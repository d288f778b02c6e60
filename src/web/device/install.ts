/** Plain HTTP has no service workers, and a development build would only cache itself stale. */
export const CAN_WORK_OFFLINE = import.meta.env.PROD && 'serviceWorker' in navigator;

/** Starts the service worker once the page has loaded, so that its downloads do not slow the first visit. */
export function installWhenLoaded(): void {
  if (!CAN_WORK_OFFLINE) return;
  addEventListener('load', () => {
    // A browser that blocks site data refuses. The site then works online only.
    navigator.serviceWorker.register('/service-worker.js').catch(() => {});
  });
}
