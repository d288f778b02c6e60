import { LIMITS } from '../../protocol/limits.ts';
import type { HostedSummary } from '../../protocol/relay.ts';
import type { StoredRoom } from './indexed-db-store.ts';

export const tableOf = ({ tables }: StoredRoom): StoredRoom['tables'][number] => tables[tables.length - 1];

/** What the relay is told of a hosted room. Until a room of the first release changes seats, all its people count. */
export function summaryOf(room: StoredRoom): HostedSummary {
  const { id, game, status } = tableOf(room);
  const { seated, bots = [], waitingSeats = 0 } = room;
  const players = seated?.map(({ person }) => person) ?? room.people.slice(0, LIMITS.seats).map((person) => person.id);
  const waiting = seated?.filter(({ seat }) => waitingSeats & (1 << seat)).map(({ person }) => person) ?? [];
  return { table: id, game, status, players, waiting, bots };
}
