import type { WebSocket } from 'ws';
import { Refused } from '../../engine/refused.ts';
import type { LobbyMessage } from '../../protocol/lobby.ts';
import { StorageFailed } from '../../room/log/guarded-store.ts';
import type { Credentials } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { type SocketHandler, sendJson } from '../http/sockets.ts';
import { LOBBY_TOPIC } from '../matchmaking/matchmaker.ts';
import { ABSENT_MS, markSeen, pictureOf, readTickets, renewTickets } from '../matchmaking/tickets.ts';
import { coalesced } from './coalesced.ts';
import { readLobby } from './lobby.ts';

const REFRESH_MS = 1_000;

/** Trying again helps after these. */
const PASSING = ['shuttingDown', 'tooFast', 'storageFailed'];

/** A part of the lobby, with its JSON, by which a change is told. */
type Part = [name: string, value: unknown, json: string];

const partsOf = (parts: object): Part[] =>
  Object.entries(parts).map(([name, value]) => [name, value, JSON.stringify(value)]);

/** One socket. It only listens: whatever changes the lobby is asked over HTTP. */
class Watcher implements SocketHandler {
  person: string | undefined;
  private readonly sent = new Map<string, string>();

  constructor(
    private readonly socket: WebSocket,
    readonly close: () => void,
  ) {}

  show(parts: readonly Part[], now: number): void {
    const changed = parts.filter(([name, , json]) => this.sent.get(name) !== json);
    if (changed.length === 0) return;
    for (const [name, , json] of changed) this.sent.set(name, json);
    this.send({ type: 'lobby', parts: Object.fromEntries(changed), now });
  }

  receive(data: unknown): void {
    if ((data as { type?: unknown } | null)?.type === 'ping') this.send({ type: 'pong' });
    else this.refuse(undefined, new Refused('badMessage', 'The lobby answers only {"type":"ping"}.'));
  }

  refuse(_id: undefined, { code, message }: Refused): void {
    this.send({ type: 'refused', problem: { code, message } });
  }

  dismiss(refusal: unknown): void {
    const { code, message } = refusal instanceof Refused ? refusal : new StorageFailed();
    const retry = PASSING.includes(code);
    this.send({ type: 'closed', problem: { code, message }, retry });
    this.close();
    this.socket.close();
  }

  private send(message: LobbyMessage): void {
    sendJson(this.socket, message);
  }
}

/**
 * Keeps this node's open lobbies up to date. It reads the database once a second for all of them, and not at all
 * while there are none, so tables need not report to it and a lost hint costs a second.
 */
export class LiveLobby {
  private readonly watchers = new Set<Watcher>();
  /** Those who held a ticket at the last reading. */
  private queued = new Set<string>();
  private readonly refresh = coalesced(
    () => this.read(),
    (err) => this.site.log.error({ err }, 'the lobby could not be read'),
  );

  constructor(private readonly site: ServerContext) {
    site.scheduler.every(REFRESH_MS, this.refresh);
    site.bus.subscribe(LOBBY_TOPIC, this.refresh);
  }

  async attend(socket: WebSocket, credentials: Credentials): Promise<void> {
    const { sockets, socketAuth } = this.site;
    const watcher: Watcher = new Watcher(socket, () => this.part(watcher));
    sockets.register(socket, watcher);
    try {
      watcher.person = (await socketAuth.identify(socket, watcher, credentials))?.id;
    } catch (refusal) {
      watcher.dismiss(refusal);
    }
    if (socket.readyState !== socket.OPEN) return;
    this.watchers.add(watcher);
    await this.refresh();
  }

  /** Whoever closes their last page is passed over at once, so that nobody is seated with an empty chair. */
  private part(watcher: Watcher): void {
    const { person } = watcher;
    if (!this.watchers.delete(watcher) || !person || !this.queued.has(person)) return;
    if ([...this.watchers].some((other) => other.person === person)) return;
    const { db, clock } = this.site;
    // If this fails, their silence has the same effect a little later.
    markSeen(db, [person], clock.now() - ABSENT_MS).catch(() => undefined);
  }

  private async read(): Promise<void> {
    if (this.watchers.size === 0) return;
    const { site } = this;
    // Whoever arrives during this reading waits for the next, which knows of all that they did before.
    const watchers = [...this.watchers];
    const tickets = await readTickets(site);
    const held = new Map(tickets.map((one) => [one.person.id, one]));
    const shared = partsOf(await readLobby(site, tickets));
    const now = site.clock.now();
    const present = [];
    for (const watcher of watchers.filter((one) => this.watchers.has(one))) {
      const ticket = held.get(watcher.person ?? '');
      if (ticket) present.push(ticket);
      watcher.show([...shared, ...partsOf({ ticket: pictureOf(ticket) })], now);
    }
    this.queued = new Set(held.keys());
    await renewTickets(site, present);
  }
}
