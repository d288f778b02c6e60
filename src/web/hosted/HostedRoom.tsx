import type { ReactNode } from 'react';
import type { StoredRoom } from '../../local-host/store/indexed-db-store.ts';
import { codeAtHost } from '../../protocol/relay-code.ts';
import { Loading } from '../components/Notice.tsx';
import { useLoaded } from '../lib/loading.ts';
import { findRoom } from '../offline/stored-rooms.ts';
import GuestRoom from './GuestRoom.tsx';
import { HostingRoom } from './HostingRoom.tsx';

/** A browser that stores nothing can still be a guest. */
const findHosted = (code: string): Promise<StoredRoom | null> => findRoom(codeAtHost(code)).catch(() => null);

/** A room that some player's browser hosts: this one, if it has the room's log. */
export default function HostedRoom({ code }: { code: string }): ReactNode {
  const room = useLoaded(findHosted, code);
  if (room === undefined) return <Loading />;
  return room?.hosting === 'browser' ? <HostingRoom room={room} /> : <GuestRoom code={code} />;
}
