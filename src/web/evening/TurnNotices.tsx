import { type ReactNode, useEffect, useState } from 'react';
import { Switch } from '../../kit/index.ts';
import type { PushRequest } from '../../protocol/slow-play.ts';
import { client } from '../site/session.ts';
import { attempt } from '../site/Toasts.tsx';

const PATH = '/api/me/push';
const NIGHT = { from: 22, until: 8 };

interface PushState {
  publicKey: string;
  subscription: PushRequest | null;
}

async function subscribe(applicationServerKey: string, quietNights: boolean): Promise<PushRequest> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error("Allow notifications in this browser's settings first.");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const quiet = quietNights ? { ...NIGHT, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone } : null;
  const request = { ...subscription.toJSON(), quiet } as PushRequest;
  await client.request('PUT', PATH, request);
  return request;
}

/** Opts this browser in to Web Push, for all of a player's tables. */
export function TurnNotices(): ReactNode {
  const [state, setState] = useState<PushState | null>(null);
  const possible = 'PushManager' in window && 'serviceWorker' in navigator;
  useEffect(() => {
    if (possible) attempt(client.request<PushState>('GET', PATH).then(setState));
  }, [possible]);

  if (!possible)
    return (
      <p className="th-hint">Notices need a site on HTTPS. On an iPhone, add the site to the Home Screen first.</p>
    );
  if (!state) return null;
  const show = (subscription: PushRequest | null): void => setState({ ...state, subscription });
  const turnOn = (quietNights: boolean): Promise<boolean> =>
    attempt(subscribe(state.publicKey, quietNights).then(show));
  const turnOff = (): Promise<boolean> => attempt(client.request('DELETE', PATH).then(() => show(null)));
  return (
    <div className="fields">
      <Switch
        label="Tell me when it is my turn"
        hint="Once a turn, when you are not at the table."
        checked={!!state.subscription}
        onChange={(on) => (on ? turnOn(true) : turnOff())}
      />
      {state.subscription && (
        <Switch
          label="Quiet at night"
          hint={`From ${NIGHT.from}:00, notices wait until ${NIGHT.until}:00.`}
          checked={!!state.subscription.quiet}
          onChange={turnOn}
        />
      )}
    </div>
  );
}
