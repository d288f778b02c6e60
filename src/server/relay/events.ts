// The bus events between a host's socket and its guests' sockets, which may be on different nodes.
// A `line` is the id of one guest's connection to the host.
import type { ClientMessage } from '../../protocol/messages.ts';
import type { Piece } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';

export const hostTopic = (code: string): string => `relay-host:${code}`;
export const guestsTopic = (code: string): string => `relay-guests:${code}`;

/** Each guest's socket sends a heartbeat this often. */
export const BEAT_MS = 2_000;
/** A line is dropped after this many heartbeats without an answer. */
export const SILENT_BEATS = 5;

/**
 * The bus may lose an event. So each one on a line has a `count` of the messages sent on it before, and a side that
 * has received another number drops the line. The guest reconnects, and the room protocol resends what was lost.
 * A `term` names one socket of the host.
 */
export type EventForHost =
  | { type: 'claimed'; term: string }
  | { type: 'call'; line: string; person: Person | null }
  | { type: 'beat'; line: string; count: number }
  | { type: 'said'; line: string; count: number; message: ClientMessage }
  | { type: 'left'; line: string }
  | { type: 'ended' };

export type EventForGuests =
  | { type: 'hostCame' }
  | { type: 'hostLeft'; term: string }
  | { type: 'answered'; line: string; term: string }
  | { type: 'full'; line: string }
  | { type: 'dropped'; line: string; term: string }
  | { type: 'beat'; line: string; term: string; count: number }
  | ({ type: 'piece'; term: string; count: number } & Piece)
  | { type: 'ended' };
