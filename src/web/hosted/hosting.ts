// A browser goes on hosting its rooms whichever page of the site it shows, through reloads, and in any open tab.

import { Store } from '../../engine/store.ts';
import { t } from '../../i18n/translate.ts';
import type { RelayStatus } from '../../local-host/relay/relay-link.ts';
import { tableOf } from '../../local-host/store/summary.ts';
import { toast } from '../components/Toasts.tsx';
import { storageIfAllowed } from '../lib/storage.ts';
import { useStore } from '../lib/store.ts';
import { openStore } from '../offline/device/store.ts';
import { device } from '../offline/device/worker.ts';

const ROOMS_AT_ONCE = 10;
/** A room that was shut for longer waits for its host to open it, since its clocks would run without them. */
const RESUME_WITHIN_MS = 12 * 3_600_000;
const POLL_MS = 3_000;
/** How long other tabs get to say what they host. */
const ANSWER_MS = 300;

interface Hosted {
  /** Null until the relay has answered. */
  status: RelayStatus | null;
  stop(): void;
}

/** The one opened last comes last. */
const hosted = new Store<ReadonlyMap<string, Hosted>>(new Map());

const activeCodes = (): string[] =>
  [...hosted.get()].flatMap(([code, { status }]) => (status?.state === 'refused' ? [] : [code]));

const keyOf = (code: string): string => `turnhall.hosted-at.${code}`;

function noteHosted(code: string): void {
  try {
    storageIfAllowed()?.setItem(keyOf(code), String(Date.now()));
  } catch {
    // With storage full, hosting lasts as long as the page.
  }
}

const forget = (code: string): void => storageIfAllowed()?.removeItem(keyOf(code));

function stopHosting(code: string): void {
  hosted.get().get(code)?.stop();
  hosted.set(new Map([...hosted.get()].filter(([other]) => other !== code)));
  forget(code);
}

function connectRelay(code: string): void {
  const stop = device.uplink(code, (status) => {
    if (status.state === 'refused') stop();
    if (status.state === 'refused' && status.problem.code !== 'hostedElsewhere') forget(code);
    hosted.set(new Map(hosted.get()).set(code, { status, stop }));
  });
  hosted.set(new Map(hosted.get()).set(code, { status: null, stop }));
}

/** Opens a room to its guests from this tab, unless it is open already. */
export function host(code: string): void {
  noteHosted(code);
  const active = activeCodes();
  if (active.includes(code)) return;
  if (active.length >= ROOMS_AT_ONCE) {
    stopHosting(active[0]);
    toast(t('hosted.tooManyRooms', { count: ROOMS_AT_ONCE }));
  }
  connectRelay(code);
}

export function useRelayStatus(code: string): RelayStatus | null {
  return useStore(hosted).get(code)?.status ?? null;
}

/** The rooms that this browser should be hosting. A finished one stays open a while, for a rematch. */
async function dueRooms(): Promise<string[]> {
  const before = activeCodes();
  const rooms = (await (await openStore()).rooms()).filter(({ hosting }) => hosting === 'browser');
  for (const code of before) {
    const room = rooms.find((kept) => kept.code === code);
    if (!room) stopHosting(code);
    else if (tableOf(room).status !== 'finished') noteHosted(code);
  }
  return rooms
    .map(({ code }) => code)
    .filter((code) => Date.now() - Number(storageIfAllowed()?.getItem(keyOf(code))) < RESUME_WITHIN_MS);
}

/** Takes up the rooms that no other tab hosts. Tabs are asked, since plain HTTP has no Web Locks. */
export function keepHosting(): void {
  const tabs = new BroadcastChannel('turnhall-hosting');
  const elsewhere = new Set<string>();
  tabs.onmessage = ({ data }: MessageEvent<'who' | string[]>) => {
    if (data === 'who') tabs.postMessage(activeCodes());
    else for (const code of data) elsewhere.add(code);
  };
  const claimRooms = async (): Promise<void> => {
    const due = await dueRooms();
    if (due.every((code) => activeCodes().includes(code))) return;
    elsewhere.clear();
    tabs.postMessage('who');
    await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    for (const code of due) {
      const active = activeCodes();
      if (!elsewhere.has(code) && !active.includes(code) && active.length < ROOMS_AT_ONCE) connectRelay(code);
    }
  };
  const poll = (): void => {
    // A browser that stores nothing hosts nothing.
    claimRooms()
      .catch(() => undefined)
      .then(() => setTimeout(poll, POLL_MS));
  };
  poll();
}
