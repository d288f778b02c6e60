import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../i18n/translate.ts';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import type { GameManifest } from '../../protocol/manifest.ts';
import { useGames } from '../api/games.ts';
import { localQuery } from '../api/query.ts';
import { Loading, Notice } from '../components/Notice.tsx';
import { storageIfAllowed } from '../lib/storage.ts';
import { useStore } from '../lib/store.ts';
import { device } from '../offline/device/worker.ts';
import { findRoom } from '../offline/stored-rooms.ts';
import { Room } from '../room/Room.tsx';
import { AddPlayer } from './AddPlayer.tsx';
import { HotSeatController } from './controller.ts';
import { CoverScreen, HolderBar } from './Handover.tsx';

/** A room that is played on this device alone, at `/d/CODE`. */
export default function DeviceRoomPage({ params }: { params: { code: string } }): ReactNode {
  const code = params.code.toUpperCase();
  const room = useQuery(localQuery(['deviceRoom', code], () => findRoom(code))).data;
  const games = useGames();
  if (room === undefined || !games) return <Loading />;
  if (room?.hosting === 'device') return <DeviceRoom key={room.code} room={room} games={games} />;
  return <Notice title={t('hotSeat.notHere')}>{t('hotSeat.notHereText')}</Notice>;
}

function DeviceRoom({ room, games }: { room: StoredRoom; games: readonly GameManifest[] }): ReactNode {
  const [controller, setController] = useState<HotSeatController | null>(null);
  useEffect(() => {
    const opened = new HotSeatController(device, {
      code: room.code,
      owner: room.people[0],
      keeper: storageIfAllowed(),
      hasSecrets: (game) => games.some(({ id, secrets }) => id === game && secrets),
    });
    setController(opened);
    return () => opened.close();
  }, [room, games]);
  return controller ? <SharedScreen controller={controller} /> : <Loading />;
}

function SharedScreen({ controller }: { controller: HotSeatController }): ReactNode {
  const shown = useStore(controller.screen);
  if (!shown) return <Loading />;
  const { connection, viewer, passing } = shown;
  const Footer = passing?.holder ? HolderBar : CoverScreen;
  const footer = passing && <Footer controller={controller} passing={passing} />;
  return <Room connection={connection} shared={{ viewer, footer, welcome: <AddPlayer controller={controller} /> }} />;
}
