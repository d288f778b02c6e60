import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { codeAtHost } from '../../protocol/relay-code.ts';
import { localQuery } from '../api/query.ts';
import { Loading } from '../components/Notice.tsx';
import { findRoom } from '../offline/stored-rooms.ts';
import GuestRoom from './GuestRoom.tsx';
import { HostingRoom } from './HostingRoom.tsx';

/** A room that some player's browser hosts: this one, if it has the room's log. */
export default function HostedRoom({ code }: { code: string }): ReactNode {
  // A browser without storage can still be a guest.
  const room = useQuery(localQuery(['hostedRoom', code], () => findRoom(codeAtHost(code)).catch(() => null))).data;
  if (room === undefined) return <Loading />;
  return room?.hosting === 'browser' ? <HostingRoom room={room} /> : <GuestRoom code={code} />;
}
