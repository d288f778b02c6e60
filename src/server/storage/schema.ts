import type { Kysely } from 'kysely';
import type { LobbySchema } from './schema/lobby.ts';
import type { NodesSchema } from './schema/nodes.ts';
import type { NotificationsSchema } from './schema/notifications.ts';
import type { RatingsSchema } from './schema/ratings.ts';
import type { RelaySchema } from './schema/relay.ts';
import type { RoomsSchema } from './schema/rooms.ts';
import type { UsersSchema } from './schema/users.ts';

export { type Flag, flag } from './schema/flag.ts';
export { DORMANT } from './schema/rooms.ts';

/** Times are wall-clock milliseconds unless a column says otherwise. */
export interface Schema
  extends LobbySchema,
    NodesSchema,
    RatingsSchema,
    RelaySchema,
    RoomsSchema,
    NotificationsSchema,
    UsersSchema {}

export type Database = Kysely<Schema>;
