import { type ReactNode, useEffect, useState } from 'react';
import { RoomConnection } from '../../client/room-connection.ts';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/index.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import { pinging } from '../../local-host/relay/pinging.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { storageIfAllowed } from '../api/session.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { useAwakeScreen } from '../lib/awake.ts';
import { device } from '../offline/this-device.ts';
import { Room } from '../room/Room.tsx';
import { ShutOut } from '../room/RoomClosed.tsx';
import { host, useReach } from './hosting.ts';

/** The hosting player's own page. They play straight on the device, and the others through the relay. */
export function HostingRoom({ room }: { room: StoredRoom }): ReactNode {
  const reach = useReach(room.code);
  useEffect(() => host(room.code), [room.code]);
  if (reach?.state !== 'refused') return <OwnSeat room={room} cutOff={reach?.state === 'lost'} />;
  const { problem } = reach;
  if (problem.code === 'hostedElsewhere') {
    const takeBack = (
      <Button tone="primary" onClick={() => host(room.code)}>
        {t('hosted.hostInThisTab')}
      </Button>
    );
    return (
      <Notice title={t('hosted.otherTab')} action={takeBack}>
        {t('hosted.otherTabText')}
      </Notice>
    );
  }
  if (problem.code !== 'notHost' && problem.code !== 'unknownCaller') return <ShutOut problem={problem} />;
  return (
    <Notice title={t('hosted.signInToHost')} action={<SignInLink className="th-button is-primary" />}>
      {rich('hosted.onlyOwnerHosts', { owner: { name: room.people[0].name } })}
    </Notice>
  );
}

function OwnSeat({ room, cutOff }: { room: StoredRoom; cutOff: boolean }): ReactNode {
  const [connection, setConnection] = useState<RoomConnection | null>(null);
  useAwakeScreen();
  useEffect(() => {
    const opened = new RoomConnection(pinging(device.transport(room.code, room.people[0])), {
      keeper: storageIfAllowed(),
    });
    setConnection(opened);
    return () => opened.close();
  }, [room]);
  if (!connection) return <Loading />;
  return (
    <>
      <Room connection={connection} />
      {cutOff && (
        <p className="banner is-reconnecting is-cut-off" role="status">
          <b>{t('hosted.reconnecting')}</b> {t('hosted.cutOff')}
        </p>
      )}
    </>
  );
}
