/** Plain HTTP has no service workers, and a development build would only cache itself stale. */
export const CAN_WORK_OFFLINE = import.meta.env.PROD && 'serviceWorker' in navigator;

/** Chromium's offer to install the site as an app. */
type InstallOffer = Event & { prompt(): Promise<unknown> };

/** It is made once for a page, whenever the browser likes, and elsewhere never. */
export const installOffer = new Promise<InstallOffer>((resolve) =>
  addEventListener('beforeinstallprompt', (event) => resolve(event as InstallOffer)),
);

/** Starts the service worker once the page has loaded, so that its downloads do not slow the first visit. */
export function installWhenLoaded(): void {
  if (!CAN_WORK_OFFLINE) return;
  addEventListener('load', () => {
    // A browser that blocks site data refuses. The site then works online only.
    navigator.serviceWorker.register('/service-worker.js').catch(() => {});
  });
}
