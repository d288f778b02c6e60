// The service worker's part in turn notices.
import type { TurnNotice } from '../../protocol/slow-play.ts';

/** The page's own types know nothing of a worker's scope, so this names the little that is used here. */
interface WorkerEvents {
  push: { data: { json(): TurnNotice } | null };
  notificationclick: { notification: Notification };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

self.addEventListener('push', (event) => {
  const notice = event.data?.json();
  if (!notice) return;
  event.waitUntil(
    self.registration.showNotification(`Your turn in ${notice.game}`, {
      tag: notice.path,
      data: notice.path,
      icon: '/icon-192.png',
    }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data));
});
