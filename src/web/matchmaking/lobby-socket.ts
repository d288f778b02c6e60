// One socket serves all the parts of a page that follow the lobby.

import { useEffect, useSyncExternalStore } from 'react';
import { socketTransport } from '../../client/socket-transport.ts';
import type { Channel } from '../../client/transport.ts';
import type { Lobby, LobbyMessage, TicketAnswer } from '../../protocol/lobby.ts';
import { refreshCurrentUser, useMe } from '../api/session.ts';
import { useTicking } from '../lib/ticking.ts';
import { followTicket } from './queueing.ts';

/** Long enough to get from one page to the next without losing a place in a queue. */
const LINGER_MS = 2_000;

export interface LobbyState {
  lobby: (Lobby & TicketAnswer) | null;
  /** The site's time less this device's. */
  skew: number;
  /** Why the lobby is not live just now. */
  trouble: string | null;
}

const EMPTY: LobbyState = { lobby: null, skew: 0, trouble: null };
let state = EMPTY;
const listeners = new Set<() => void>();
let open: { person: string | null; line: Channel } | null = null;
let closing: ReturnType<typeof setTimeout> | undefined;

function change(fields: Partial<LobbyState>): void {
  state = { ...state, ...fields };
  for (const listener of listeners) listener();
}

function hangUp(): void {
  const line = open?.line;
  open = null;
  line?.close();
}

function receive(message: LobbyMessage): void {
  if (message.type === 'closed' && !message.retry) {
    hangUp();
    followTicket(null);
    // A ban or a sign-out has changed who the visitor is.
    refreshCurrentUser().catch(() => undefined);
    change({ trouble: message.problem.message });
  }
  if (message.type !== 'lobby') return;
  const { parts, now } = message;
  const lobby = { ...state.lobby, ...parts } as LobbyState['lobby'];
  change({ lobby, skew: now - Date.now(), trouble: null });
  if (parts.ticket !== undefined) followTicket(parts.ticket);
}

/** A socket knows its visitor from the cookie that it opened with, so a new name needs a new socket. */
function connectAs(person: string | null): void {
  if (open?.person === person) return;
  hangUp();
  const url = `${location.origin.replace(/^http/, 'ws')}/api/lobby/socket`;
  const line: Channel = socketTransport<LobbyMessage>(url)({
    opened: () => undefined,
    received: receive,
    lost() {
      if (open?.line === line) change({ trouble: 'Reconnecting…' });
    },
  });
  open = { person, line };
}

function subscribe(listener: () => void): () => void {
  clearTimeout(closing);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    closing = setTimeout(() => {
      hangUp();
      state = EMPTY;
    }, LINGER_MS);
  };
}

export function useLobby(): LobbyState {
  const me = useMe();
  const [known, person] = [me !== undefined, me?.id ?? null];
  useEffect(() => {
    if (known) connectAs(person);
  }, [known, person]);
  return useSyncExternalStore(subscribe, () => state);
}

/** The site's time, second by second. */
export function useSiteTime(): number {
  const { skew } = useLobby();
  useTicking(1_000);
  return Date.now() + skew;
}
