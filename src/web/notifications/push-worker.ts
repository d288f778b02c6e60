// The service worker's part in turn notices.

import { chooseLanguage } from '../../i18n/languages.ts';
import { addCatalogue, setLanguage, t } from '../../i18n/translate.ts';
import type { TurnNotice } from '../../protocol/push.ts';

/** Words a notice from the catalogue among the build's `files`. Without that, it is only the game's name. */
async function titleOf({ game }: TurnNotice, files: readonly { url: string }[]): Promise<string> {
  const language = chooseLanguage(navigator.languages);
  const catalogueName = new RegExp(`assets/${language}-[\\w-]{8}\\.json$`);
  const url = files.find((file) => catalogueName.test(file.url))?.url ?? '';
  try {
    const response = (await caches.match(url, { ignoreVary: true })) ?? (await fetch(url));
    addCatalogue(language, await response.json());
    setLanguage(language);
    return t('push.yourTurn', { game });
  } catch {
    return game;
  }
}

export function showTurnNotices(scope: ServiceWorkerGlobalScope, files: readonly { url: string }[]): void {
  const show = async (notice: TurnNotice): Promise<void> =>
    scope.registration.showNotification(await titleOf(notice, files), {
      tag: notice.path,
      data: notice.path,
      icon: '/icon-192.png',
    });
  scope.addEventListener('push', (event) => event.data && event.waitUntil(show(event.data.json())));
  scope.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(scope.clients.openWindow(event.notification.data));
  });
}
