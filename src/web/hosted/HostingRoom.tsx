import { type ReactNode, useEffect } from 'react';
import { RoomConnection } from '../../client/room-connection.ts';
import { t } from '../../i18n/translate.ts';
import { Button } from '../../kit/index.ts';
import { rich } from '../../kit/text/PhraseText.tsx';
import { pinging } from '../../local-host/relay/pinging.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { SignInLink } from '../components/SignInLink.tsx';
import { storageIfAllowed } from '../lib/storage.ts';
import { useWakeLock } from '../lib/wake-lock.ts';
import { device } from '../offline/device/worker.ts';
import { useConnection } from '../room/context/connection.ts';
import { Room } from '../room/Room.tsx';
import { RoomClosed } from '../room/RoomClosed.tsx';
import { host, useRelayStatus } from './hosting.ts';
import './hosted.css';

/** The hosting player's own page. They play straight on the device, and the others through the relay. */
export function HostingRoom({ room }: { room: StoredRoom }): ReactNode {
  const status = useRelayStatus(room.code);
  useEffect(() => host(room.code), [room.code]);
  if (status?.state !== 'refused') return <OwnSeat room={room} cutOff={status?.state === 'lost'} />;
  const { problem } = status;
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
  if (problem.code !== 'notHost' && problem.code !== 'unknownCaller') return <RoomClosed problem={problem} />;
  return (
    <Notice title={t('hosted.signInToHost')} action={<SignInLink className="th-button is-primary" />}>
      {rich('hosted.onlyOwnerHosts', { owner: { name: room.people[0].name } })}
    </Notice>
  );
}

const connectToOwnRoom = ({ code, people }: StoredRoom): RoomConnection =>
  new RoomConnection(pinging(device.transport(code, people[0])), { keeper: storageIfAllowed() });

function OwnSeat({ room, cutOff }: { room: StoredRoom; cutOff: boolean }): ReactNode {
  const connection = useConnection(connectToOwnRoom, room);
  useWakeLock();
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
