import { Refused, refusal } from '../../engine/refused.ts';
import type { LobbyMessage } from '../../protocol/lobby.ts';
import { StorageFailed } from '../../room/log/guarded-store.ts';
import type { SocketConnection } from '../auth/socket-auth.ts';
import type { ServerContext } from '../context.ts';
import { type SocketHandler, sendJson } from '../http/sockets.ts';
import { coalesced } from '../jobs/coalesced.ts';
import { LOBBY_TOPIC } from '../matchmaking/matchmaker.ts';
import { ABSENT_MS, markSeen, readTickets, renewTickets, ticketView } from '../matchmaking/tickets.ts';
import { readLobby } from './lobby.ts';

const REFRESH_MS = 1_000;

const RETRYABLE = ['shuttingDown', 'tooFast', 'storageFailed'];

/** A part of the lobby, with its JSON, which is compared to find changes. */
type Part = [name: string, value: unknown, json: string];

const partsOf = (parts: object): Part[] =>
  Object.entries(parts).map(([name, value]) => [name, value, JSON.stringify(value)]);

/** One socket. It only listens: whatever changes the lobby is asked over HTTP. */
class LobbySocket implements SocketHandler {
  person: string | undefined;
  private readonly sent = new Map<string, string>();

  constructor(
    readonly connection: SocketConnection,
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
    else this.refuse(undefined, refusal(400, 'badMessage.lobby', { ping: '{"type":"ping"}' }));
  }

  refuse(_id: undefined, error: Refused): void {
    this.send({ type: 'refused', problem: error.toProblem(this.connection.language) });
  }

  dismiss(error: unknown): void {
    const problem = (error instanceof Refused ? error : new StorageFailed()).toProblem(this.connection.language);
    this.send({ type: 'closed', problem, retry: RETRYABLE.includes(problem.code) });
    this.close();
    this.connection.socket.close();
  }

  private send(message: LobbyMessage): void {
    sendJson(this.connection.socket, message);
  }
}

/**
 * Keeps this node's open lobbies up to date. It reads the database once a second for all of them, and not at all
 * while there are none, so tables need not report to it and a lost bus message costs a second.
 */
export class LiveLobby {
  private readonly clients = new Set<LobbySocket>();
  /** Those who held a ticket at the last reading. */
  private queued = new Set<string>();
  private readonly refresh = coalesced(
    () => this.read(),
    (err) => this.context.log.error({ err }, 'the lobby could not be read'),
  );

  constructor(private readonly context: ServerContext) {
    context.scheduler.every(REFRESH_MS, this.refresh);
    context.bus.subscribe(LOBBY_TOPIC, this.refresh);
  }

  async accept(connection: SocketConnection): Promise<void> {
    const { socket } = connection;
    const { sockets, socketAuth } = this.context;
    const client: LobbySocket = new LobbySocket(connection, () => this.remove(client));
    sockets.register(socket, client);
    try {
      client.person = (await socketAuth.identify(connection, client))?.id;
    } catch (error) {
      client.dismiss(error);
    }
    if (socket.readyState !== socket.OPEN) return;
    this.clients.add(client);
    await this.refresh();
  }

  /** Whoever closes their last page is marked absent at once, so that nobody is matched with them. */
  private remove(client: LobbySocket): void {
    const { person } = client;
    if (!this.clients.delete(client) || !person || !this.queued.has(person)) return;
    if ([...this.clients].some((other) => other.person === person)) return;
    const { db, clock } = this.context;
    // If this fails, the ticket goes stale by itself a little later.
    markSeen(db, [person], clock.now() - ABSENT_MS).catch(() => undefined);
  }

  private async read(): Promise<void> {
    if (this.clients.size === 0) return;
    const { context } = this;
    // Whoever arrives during this reading waits for the next, which knows of all that they did before.
    const clients = [...this.clients];
    const tickets = await readTickets(context);
    const held = new Map(tickets.map((one) => [one.person.id, one]));
    const shared = partsOf(await readLobby(context, tickets));
    const now = context.clock.now();
    const present = [];
    for (const client of clients.filter((one) => this.clients.has(one))) {
      const ticket = held.get(client.person ?? '');
      if (ticket) present.push(ticket);
      client.show([...shared, ...partsOf({ ticket: ticketView(ticket, client.connection.language) })], now);
    }
    this.queued = new Set(held.keys());
    await renewTickets(context, present);
  }
}
