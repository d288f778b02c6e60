import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { t } from '../../i18n/translate.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { useGames } from '../api/games.ts';
import { storageIfAllowed } from '../api/session.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { useLoaded } from '../lib/loading.ts';
import { findRoom } from '../offline/stored-rooms.ts';
import { device } from '../offline/this-device.ts';
import { Room } from '../room/Room.tsx';
import { AddPlayer } from './AddPlayer.tsx';
import { HotSeatController } from './controller.ts';
import { Cover, Holding } from './Handover.tsx';

/** A room that is played on this device alone, at `/d/CODE`. */
export default function DeviceRoomPage({ params }: { params: { code: string } }): ReactNode {
  const room = useLoaded(findRoom, params.code.toUpperCase());
  const games = useGames();
  if (room === undefined || !games) return <Loading />;
  if (room?.hosting === 'device') return <DeviceRoom key={room.code} room={room} games={games} />;
  return <Notice title={t('hotSeat.notHere')}>{t('hotSeat.notHereText')}</Notice>;
}

function DeviceRoom({ room, games }: { room: StoredRoom; games: readonly GameManifest[] }): ReactNode {
  const [circle, setCircle] = useState<HotSeatController | null>(null);
  useEffect(() => {
    const opened = new HotSeatController(device, {
      code: room.code,
      owner: room.people[0],
      keeper: storageIfAllowed(),
      hasSecrets: (game) => games.some(({ id, secrets }) => id === game && secrets),
    });
    setCircle(opened);
    return () => opened.close();
  }, [room, games]);
  return circle ? <SharedScreen circle={circle} /> : <Loading />;
}

function SharedScreen({ circle }: { circle: HotSeatController }): ReactNode {
  const shown = useSyncExternalStore(circle.subscribe, () => circle.shown);
  if (!shown) return <Loading />;
  const { connection, viewer, passing } = shown;
  const Footer = passing?.holder ? Holding : Cover;
  const footer = passing && <Footer circle={circle} passing={passing} />;
  return <Room connection={connection} shared={{ viewer, footer, welcome: <AddPlayer circle={circle} /> }} />;
}
