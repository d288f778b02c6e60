import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { GameManifest } from '../../protocol/manifest.ts';
import { Room } from '../room/Room.tsx';
import { useGames } from '../site/games.ts';
import { useLoaded } from '../site/loading.ts';
import { Loading, Notice } from '../site/Notice.tsx';
import { storageIfAllowed } from '../site/session.ts';
import { findRoom } from './kept.ts';
import { AddPlayer } from './passing/AddPlayer.tsx';
import { Circle } from './passing/circle.ts';
import { Cover, Holding } from './passing/Handover.tsx';
import type { ShelvedRoom } from './shelf.ts';
import { device } from './this-device.ts';

/** A room that is played on this device alone, at `/d/CODE`. */
export default function DeviceRoomPage({ params }: { params: { code: string } }): ReactNode {
  const room = useLoaded(findRoom, params.code.toUpperCase());
  const games = useGames();
  if (room === undefined || !games) return <Loading />;
  if (room?.hosting === 'device') return <DeviceRoom key={room.code} room={room} games={games} />;
  return (
    <Notice title="This game is not on this device">
      It is kept only in the browser where it was begun, and it may have been deleted.
    </Notice>
  );
}

function DeviceRoom({ room, games }: { room: ShelvedRoom; games: readonly GameManifest[] }): ReactNode {
  const [circle, setCircle] = useState<Circle | null>(null);
  useEffect(() => {
    const opened = new Circle(device, {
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

function SharedScreen({ circle }: { circle: Circle }): ReactNode {
  const shown = useSyncExternalStore(circle.subscribe, () => circle.shown);
  if (!shown) return <Loading />;
  const { connection, viewer, passing } = shown;
  const Footer = passing?.holder ? Holding : Cover;
  const footer = passing && <Footer circle={circle} passing={passing} />;
  return <Room connection={connection} shared={{ viewer, footer, welcome: <AddPlayer circle={circle} /> }} />;
}
