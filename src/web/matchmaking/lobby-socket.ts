// One socket serves all the parts of a page that follow the lobby.

import { useEffect } from 'react';
import { socketTransport } from '../../client/socket-transport.ts';
import type { Channel } from '../../client/transport.ts';
import { Refused } from '../../engine/refused.ts';
import { Store } from '../../engine/store.ts';
import { t } from '../../i18n/translate.ts';
import type { Lobby, LobbyMessage, TicketAnswer } from '../../protocol/lobby.ts';
import { refreshCurrentUser, useMe } from '../api/session.ts';
import { useStore } from '../lib/store.ts';
import { useTicking } from '../lib/ticking.ts';
import { followTicket } from './queueing.ts';

/** Long enough to get from one page to the next without losing a place in a queue. */
const LINGER_MS = 2_000;

interface LobbyState {
  lobby: (Lobby & TicketAnswer) | null;
  /** The server's time less this device's. */
  skew: number;
  /** Why the lobby is not live just now. */
  problem: string | null;
}

const EMPTY: LobbyState = { lobby: null, skew: 0, problem: null };
const state = new Store(EMPTY);
let users = 0;
let open: { person: string | null; channel: Channel } | null = null;
let closing: ReturnType<typeof setTimeout> | undefined;

const change = (fields: Partial<LobbyState>): void => state.set({ ...state.get(), ...fields });

function disconnect(): void {
  const channel = open?.channel;
  open = null;
  channel?.close();
}

function receive(message: LobbyMessage): void {
  if (message.type === 'closed' && !message.retry) {
    disconnect();
    followTicket(null);
    // A ban or a sign-out has changed who the visitor is.
    refreshCurrentUser().catch(() => undefined);
    change({ problem: Refused.from(message.problem).message });
  }
  if (message.type !== 'lobby') return;
  const { parts, now } = message;
  const lobby = { ...state.get().lobby, ...parts } as LobbyState['lobby'];
  change({ lobby, skew: now - Date.now(), problem: null });
  if (parts.ticket !== undefined) followTicket(parts.ticket);
}

/** A socket knows its visitor from the cookie that it opened with, so a new name needs a new socket. */
function connectAs(person: string | null): void {
  if (open?.person === person) return;
  disconnect();
  const url = `${location.origin.replace(/^http/, 'ws')}/api/lobby/socket`;
  const channel: Channel = socketTransport<LobbyMessage>(url)({
    opened: () => undefined,
    received: receive,
    lost() {
      if (open?.channel === channel) change({ problem: t('lobby.reconnecting') });
    },
  });
  open = { person, channel };
}

/** Keeps the socket open until the returned function is called. */
function retain(): () => void {
  clearTimeout(closing);
  users++;
  return () => {
    if (--users > 0) return;
    closing = setTimeout(() => {
      disconnect();
      state.set(EMPTY);
    }, LINGER_MS);
  };
}

export function useLobby(): LobbyState {
  const me = useMe();
  const [known, person] = [me !== undefined, me?.id ?? null];
  useEffect(() => {
    if (known) connectAs(person);
  }, [known, person]);
  useEffect(retain, []);
  return useStore(state);
}

/** The server's time, second by second. */
export function useServerTime(): number {
  const { skew } = useLobby();
  useTicking(1_000);
  return Date.now() + skew;
}
