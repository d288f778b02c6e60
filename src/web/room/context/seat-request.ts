// Seats a visitor who follows a room's link, or who asks for a seat before giving a name.
import { useEffect } from 'react';
import type { RoomConnection } from '../../../client/room-connection.ts';
import { stored } from '../../../kit/theme/stored.ts';
import type { CommandInput } from '../../../protocol/commands.ts';
import type { Scene, TablePicture } from '../../../protocol/scene.ts';
import { attempt } from '../../components/Toasts.tsx';
import { ensureNamed } from '../../sign-in/NameForm.tsx';
import { useRoom } from './context.ts';

const VISITS_KEPT = 20;

/** The open tables at which this browser has sat, each with the person who did. */
const visits = stored<string[]>('visits', (found) => (Array.isArray(found) ? found : []));

/** Giving a name remounts the room, so the request is kept here. It is dropped if the table's settings change. */
let wanted: { terms: string; command: CommandInput } | null = null;

const termsOf = ({ id, game, rated, settings }: TablePicture): string => JSON.stringify([id, game, rated, settings]);

export function sendOnceNamed(table: TablePicture, command: CommandInput): void {
  wanted = { terms: termsOf(table), command };
}

/** Sends a command that asks for a seat, after asking a visitor for their name. */
export function useSeatRequest(): (command: CommandInput) => Promise<void> {
  const { scene, send } = useRoom();
  return async (command) => {
    if (scene.you) await send(command);
    else if (await ensureNamed()) sendOnceNamed(scene.table, command);
  };
}

/**
 * Following a link takes a seat as soon as one is free, but only once: whoever stands up again stays standing.
 * `?watch` takes none. Nor does a link to a rated table, since sitting there is consent.
 */
export function useSeatOnArrival(connection: RoomConnection, scene: Scene | null): void {
  const me = scene?.you?.id;
  const table = scene?.table;
  const seated = typeof scene?.seat === 'number';
  useEffect(() => {
    if (!me || !table) return;
    const asked = wanted?.terms === termsOf(table) && wanted.command;
    wanted = null;
    if (asked) return void attempt(connection.send(asked));

    const visit = `${table.id} ${me}`;
    if (table.status !== 'open' || visits.get().includes(visit)) return;
    const watching = new URLSearchParams(location.search).has('watch');
    if (seated) visits.set([...visits.get(), visit].slice(-VISITS_KEPT));
    else if (table.seats.some(({ free }) => free) && !table.rated && !watching) {
      // If somebody else was quicker, the next free seat is tried for.
      connection.send({ type: 'sit' }).catch(() => undefined);
    }
  }, [connection, me, seated, table]);
}
