import { Refused, refusal } from '../engine/refused.ts';
import { currentLanguage } from '../i18n/translate.ts';
import type { CommandInput, Problem, Reply } from '../protocol/commands.ts';
import type { Me, MyTable, NewFork, OpenedTable, SignedIn, SiteInfo, TableReport } from '../protocol/http.ts';
import type { GameManifest } from '../protocol/manifest.ts';
import type { NewTable } from '../protocol/settings.ts';
import { RoomConnection, type RoomOptions } from './room-connection.ts';
import { type SocketClass, socketTransport } from './socket-transport.ts';

export interface ClientOptions {
  /** The site's address. In a page of the site it may be left out. */
  url?: string;
  /** A page of the site needs none: it has a cookie. */
  token?: string;
  /** For Node 20, which has no WebSocket of its own: the class from the `ws` package. */
  WebSocket?: SocketClass;
}

/** A Turnhall site's HTTP routes, and connections to its rooms. A refusal is thrown as `Refused`. */
export class Client {
  token: string | undefined;
  private readonly url: string;

  constructor(private readonly options: ClientOptions = {}) {
    this.url = options.url ?? location.origin;
    this.token = options.token;
  }

  async request<Answer>(method: 'GET' | 'POST' | 'PUT' | 'DELETE', path: string, body?: unknown): Promise<Answer> {
    const headers = new Headers({ 'accept-language': currentLanguage() });
    if (this.token) headers.set('authorization', `Bearer ${this.token}`);
    if (body !== undefined) headers.set('content-type', 'application/json');
    const response = await fetch(new URL(path, this.url), { method, headers, body: JSON.stringify(body) }).catch(
      (cause: unknown) => Promise.reject(Object.assign(refusal(503, 'unreachable'), { cause })),
    );
    const answer: unknown = await response.json().catch(() => null);
    if (response.ok) return answer as Answer;
    const { status } = response;
    // A proxy in front of the server answers in a form of its own.
    const problem = answer as Problem | null;
    throw problem?.code && problem.message
      ? Refused.from(problem, status)
      : refusal(status, 'unreachable.status', { status });
  }

  /** Becomes a new guest. Later calls are made as that guest. */
  async enter(name: string): Promise<SignedIn> {
    const signedIn = await this.request<SignedIn>('POST', '/api/guests', { name });
    if (this.options.url) this.token = signedIn.token;
    return signedIn;
  }

  me(): Promise<Me> {
    return this.request('GET', '/api/me');
  }

  site(): Promise<SiteInfo> {
    return this.request('GET', '/api/site');
  }

  games(): Promise<GameManifest[]> {
    return this.request('GET', '/games/index.json');
  }

  /** The caller's unfinished tables, those that wait for them first. */
  myTables(): Promise<MyTable[]> {
    return this.request('GET', '/api/me/tables');
  }

  openTable(table: NewTable): Promise<OpenedTable> {
    return this.request('POST', '/api/tables', table);
  }

  /** Opens a table that goes on from a position of a match file. */
  fork(fork: NewFork): Promise<OpenedTable> {
    return this.request('POST', '/api/forks', fork);
  }

  table(id: string): Promise<TableReport> {
    return this.request('GET', `/api/tables/${id}`);
  }

  /** Sends any command of the socket over HTTP. */
  command(table: string, command: CommandInput): Promise<Reply> {
    return this.request('POST', `/api/tables/${table}/commands`, { command });
  }

  /** A resend with the same `id` has no second effect. */
  async act(table: string, id: string, action: unknown, decision?: string): Promise<void> {
    await this.request('POST', `/api/tables/${table}/actions`, { id, action, decision });
  }

  matchFile(table: string): Promise<unknown> {
    return this.request('GET', `/api/tables/${table}/match`);
  }

  /** Follows a room live, reconnecting by itself, until it is closed. */
  connect(code: string, options: RoomOptions = {}): RoomConnection {
    const url = new URL(`/api/rooms/${encodeURIComponent(code)}/socket`, this.url.replace(/^http/, 'ws'));
    return new RoomConnection(socketTransport(url.href, this.options.WebSocket), { token: this.token, ...options });
  }
}
