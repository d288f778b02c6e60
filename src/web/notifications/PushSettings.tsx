import { type ReactNode, useEffect, useState } from 'react';
import { Field, Switch } from '../../kit/index.ts';
import type { PushRequest } from '../../protocol/slow-play.ts';
import { client } from '../api/session.ts';
import { attempt } from '../components/Toasts.tsx';

const PATH = '/api/me/push';
const NIGHT: Hours = { from: 22, until: 8 };

interface Hours {
  from: number;
  until: number;
}

interface PushState {
  publicKey: string;
  subscription: PushRequest | null;
}

async function subscribe(applicationServerKey: string, hours: Hours | null): Promise<PushRequest> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error("Allow notifications in this browser's settings first.");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }).catch((cause) => {
    throw new Error('This browser could not reach its push service. It needs the internet.', { cause });
  });
  const quiet = hours && { ...hours, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  const request = { ...subscription.toJSON(), quiet } as PushRequest;
  await client.request('PUT', PATH, request);
  return request;
}

/** Opts this browser in to Web Push, for all of a player's tables. */
export function PushSettings(): ReactNode {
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
  const turnOn = (hours: Hours | null): Promise<boolean> => attempt(subscribe(state.publicKey, hours).then(show));
  const turnOff = (): Promise<boolean> => attempt(client.request('DELETE', PATH).then(() => show(null)));
  const quiet = state.subscription?.quiet;
  return (
    <div className="th-stack">
      <Switch
        label="Tell me when it is my turn"
        hint="Once a turn, when you are not at the table."
        checked={!!state.subscription}
        onChange={(on) => (on ? turnOn(NIGHT) : turnOff())}
      />
      {state.subscription && (
        <Switch
          label="Quiet hours"
          hint="A notice waits until they are over."
          checked={!!quiet}
          onChange={(on) => turnOn(on ? NIGHT : null)}
        />
      )}
      {quiet && (
        <>
          <HourField label="Quiet from" hour={quiet.from} onChange={(from) => turnOn({ ...quiet, from })} />
          <HourField label="Quiet until" hour={quiet.until} onChange={(until) => turnOn({ ...quiet, until })} />
        </>
      )}
    </div>
  );
}

function HourField({
  label,
  hour,
  onChange,
}: {
  label: string;
  hour: number;
  onChange(hour: number): void;
}): ReactNode {
  return (
    <Field label={label}>
      <select
        className="th-input"
        aria-label={label}
        value={hour}
        onChange={(event) => onChange(Number(event.target.value))}
      >
        {[...Array(24).keys()].map((option) => (
          <option key={option} value={option}>
            {option}:00
          </option>
        ))}
      </select>
    </Field>
  );
}
