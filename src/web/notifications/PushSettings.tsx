import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../i18n/translate.ts';
import { Field, Switch } from '../../kit/index.ts';
import { OPTIONAL } from '../api/query.ts';
import { call, routeQuery } from '../api/routes.ts';
import { RetryButton } from '../components/Notice.tsx';
import { attempt } from '../components/Toasts.tsx';

const NIGHT: Hours = { from: 22, until: 8 };

interface Hours {
  from: number;
  until: number;
}

async function subscribe(applicationServerKey: string, hours: Hours | null): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(t('push.notAllowed'));
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }).catch((cause) => {
    throw new Error(t('push.serviceUnreachable'), { cause });
  });
  const quiet = hours && { ...hours, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  await call('PUT /api/me/push', { body: { endpoint, keys: { p256dh, auth }, quiet } });
}

/** Opts this browser in to Web Push, for all of a player's tables. */
export function PushSettings(): ReactNode {
  const possible = 'PushManager' in window && 'serviceWorker' in navigator;
  const {
    data: state,
    error,
    refetch,
  } = useQuery({ ...routeQuery('GET /api/me/push'), ...OPTIONAL, enabled: possible });

  if (!possible) return <p className="th-hint">{t('push.needsHttps')}</p>;
  if (!state)
    return (
      error && (
        <p className="problem">
          {error.message} <RetryButton onClick={refetch} />
        </p>
      )
    );
  const change = (request: Promise<unknown>): Promise<boolean> =>
    attempt(request.then(() => refetch({ throwOnError: true })));
  const turnOn = (hours: Hours | null): Promise<boolean> => change(subscribe(state.publicKey, hours));
  const quiet = state.subscription?.quiet;
  return (
    <div className="th-stack">
      <Switch
        label={t('push.enable')}
        hint={t('push.enableHint')}
        checked={!!state.subscription}
        onChange={(on) => (on ? turnOn(NIGHT) : change(call('DELETE /api/me/push')))}
      />
      {state.subscription && (
        <Switch
          label={t('push.quietHours')}
          hint={t('push.quietHoursHint')}
          checked={!!quiet}
          onChange={(on) => turnOn(on ? NIGHT : null)}
        />
      )}
      {quiet && (
        <>
          <HourField label={t('push.quietFrom')} hour={quiet.from} onChange={(from) => turnOn({ ...quiet, from })} />
          <HourField
            label={t('push.quietUntil')}
            hour={quiet.until}
            onChange={(until) => turnOn({ ...quiet, until })}
          />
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
            {t('push.hour', { hour: option })}
          </option>
        ))}
      </select>
    </Field>
  );
}
