// What the two ends of the relay tell each other over the bus, since a host and a guest may be on different nodes.
import type { ClientMessage } from '../../protocol/messages.ts';
import type { Piece } from '../../protocol/relay.ts';
import type { Person } from '../../protocol/scene.ts';

export const hostTopic = (code: string): string => `relay-host:${code}`;
export const guestsTopic = (code: string): string => `relay-guests:${code}`;

/** Each guest's end asks this often whether its line is sound. */
export const BEAT_MS = 2_000;
/** An end that has heard nothing for this many beats gives the line up. */
export const SILENT_BEATS = 5;

/**
 * The bus may lose a post. So each one on a line has a `count` of the messages sent on it before, and an end that
 * has received another number drops the line. The guest calls again, and the room protocol makes up for the gap.
 * A `term` names one socket of the host.
 */
export type HostPost =
  | { type: 'claimed'; term: string }
  | { type: 'call'; line: string; person: Person | null }
  | { type: 'beat'; line: string; count: number }
  | { type: 'said'; line: string; count: number; message: ClientMessage }
  | { type: 'left'; line: string }
  | { type: 'ended' };

export type GuestsPost =
  | { type: 'hostCame' }
  | { type: 'hostLeft'; term: string }
  | { type: 'answered'; line: string; term: string }
  | { type: 'full'; line: string }
  | { type: 'dropped'; line: string; term: string }
  | { type: 'beat'; line: string; term: string; count: number }
  | ({ type: 'piece'; term: string; count: number } & Piece)
  | { type: 'ended' };
