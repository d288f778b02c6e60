import { subscribe } from 'node:diagnostics_channel';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../client/api.ts';
import type { RoomConnection, RoomOptions, RoomState } from '../client/room-connection.ts';
import type { Game } from '../engine/game.ts';
import avalon from '../games/avalon/index.ts';
import chanceQuest from '../games/chance-quest/index.ts';
import mastr from '../games/mastr/index.ts';
import { manifestOf } from '../protocol/manifest-of.ts';
import type { NewTable } from '../protocol/settings.ts';
import { answerBotRequest } from '../room/bot-request.ts';
import { ManualClock } from '../room/manual-clock.fixture.ts';
import { Library } from './games/library.ts';
import { createLogger } from './monitoring/logger.ts';
import { type RunningServer, type ServeOptions, serve } from './serve.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The connections that this process's `fetch` keeps alive, each with the port that it leads to. */
const keptAlive = new Map<Socket, number | undefined>();
subscribe('undici:client:connected', ({ socket }) => {
  keptAlive.set(socket, socket.remotePort);
  socket.once('close', () => keptAlive.delete(socket));
});

export type Guest = Client & { id: string; name: string };

/** A real server on a loopback port, closed when the test ends. Its games come from source and its bots think in line. */
export class TestSite {
  server!: RunningServer;
  /** What the server logged at the level of errors. */
  readonly errors: string[] = [];
  private port = 0;
  private readonly folder = temporaryFolder();

  constructor(private readonly options: Partial<ServeOptions> & { games?: Game[] }) {
    onTestFinished(() => this.server?.close());
    const { wallClock, databaseUrl } = options;
    if (wallClock instanceof ManualClock && !databaseUrl)
      wallClock.settlers.add(() => this.server?.context.scheduler.idle());
  }

  get url() {
    return this.server.local;
  }

  /** Starts, or starts again on the same port and data. */
  async start() {
    const { games = [avalon, chanceQuest, mastr] as Game[], ...options } = this.options;
    const webFolder = join(this.folder, 'web');
    mkdirSync(join(webFolder, 'assets'), { recursive: true });
    const library = new Library(
      games.map((game) => ({ manifest: manifestOf(game), folder: webFolder, load: async () => game })),
    );
    this.server = await serve({
      port: this.port,
      host: '127.0.0.1',
      dataFolder: join(this.folder, 'data'),
      webFolder,
      library,
      bots: {
        think: async (request) => answerBotRequest(await library.game(request.game), request),
        close: async () => {},
      },
      rateLimits: false,
      log: createLogger('error', { write: (line) => this.errors.push(line) }),
      ...options,
    });
    this.port = Number(new URL(this.url).port);
    return this;
  }

  /** A start can follow within one turn of the event loop, when `fetch` would still send on a dead connection. */
  async stop() {
    await this.server.close();
    const dying = [...keptAlive].filter(([, port]) => port === this.port);
    await Promise.all(dying.map(([socket]) => new Promise((resolve) => socket.once('close', resolve))));
  }

  client(token?: string) {
    return new Client({ url: this.url, token, WebSocket });
  }

  async guest(name: string): Promise<Guest> {
    const client = this.client();
    return Object.assign(client, (await client.enter(name)).person);
  }

  /** A started table with a new guest in every seat. */
  async startedTable(table: NewTable & { seats: number }) {
    const players = await Promise.all(Array.from({ length: table.seats }, (_, seat) => this.guest(`Player ${seat}`)));
    const opened = await players[0].openTable(table);
    for (const player of players.slice(1)) await player.command(opened.id, { type: 'sit' });
    await players[0].command(opened.id, { type: 'start' });
    return { ...opened, players };
  }

  /** A bare request, for its status and body. */
  async call(method: string, path: string, caller?: { token?: string } | null, body?: unknown, headers = {}) {
    const response = await fetch(new URL(path, this.url), {
      method,
      headers: {
        ...(caller?.token ? { authorization: `Bearer ${caller.token}` } : {}),
        ...(body === undefined ? {} : { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json(), headers: response.headers };
  }
}

export const startSite = (options: ConstructorParameters<typeof TestSite>[0] = {}) => new TestSite(options).start();

export const eventually = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 10 });

export function until(connection: RoomConnection, holds: (state: RoomState) => unknown) {
  return new Promise<RoomState>((resolve) => {
    const check = () => {
      if (!holds(connection.state)) return;
      unsubscribe();
      resolve(connection.state);
    };
    const unsubscribe = connection.subscribe(check);
    check();
  });
}

/** A live connection, closed when the test ends. */
export async function follow(client: Client, code: string, options?: RoomOptions) {
  const connection = client.connect(code, options);
  onTestFinished(() => connection.close());
  await until(connection, ({ link }) => link !== 'connecting');
  return connection;
}
