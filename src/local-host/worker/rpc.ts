// The messages between a page and its host worker. Both are this site's own code, so nothing here has a schema.
import type { Problem } from '../../protocol/commands.ts';
import type { OpenedTable } from '../../protocol/http.ts';
import type { HostMessage } from '../../protocol/messages.ts';
import type { Person } from '../../protocol/scene.ts';
import type { NewRoom } from '../../room/host.ts';
import type { RelayStatus } from '../relay/relay-link.ts';
import type { Hosting } from '../store/indexed-db-store.ts';

/** What a page may ask outside the room protocol. */
export interface WorkerRpc {
  open(hosting: Hosting, owner: Person, opening: NewRoom): Promise<OpenedTable>;
  delete(code: string): Promise<void>;
  /** Stops or releases an open room's time. */
  hold(code: string, held: boolean): Promise<void>;
}

/** `connect` opens a connection to a room, `uplink` opens a room to guests, and a `call` has one answer. */
export type ToWorker =
  | { type: 'connect'; id: number; code: string; person: Person | null }
  | { type: 'message'; id: number; message: unknown }
  | { type: 'uplink'; id: number; code: string }
  | { type: 'disconnect'; id: number }
  | { type: 'call'; id: number; name: keyof WorkerRpc; args: unknown[] };

/** These come in batches, so that all of a page's connections learn of a move together. */
export type FromWorker =
  | { type: 'message'; id: number; message: HostMessage }
  | { type: 'status'; id: number; status: RelayStatus }
  | { type: 'disconnected'; id: number }
  | { type: 'answer'; id: number; value?: unknown; problem?: Problem };
