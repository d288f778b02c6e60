// A pool whose connections cannot hang. After a failover or behind a firewall, one can go silent and never close.
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';

const CONNECT_MS = 5_000;
const KEEP_ALIVE_MS = 10_000;
const CLOSE_MS = 500;
/** A server's query that has no answer by then has lost its connection. */
export const QUERY_MS = 8_000;

/** The server that this connection leads to has become a standby. A new connection may find the primary. */
const READ_ONLY = '25006';

/** Every 64-bit number that is stored, a time or a count, fits a JavaScript number. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

const ignore = (): void => undefined;
const timedOut = (message: string): Error => Object.assign(new Error(message), { code: 'ETIMEDOUT' });

/** With a `signal`, queries have a time limit, and all fail once it is aborted. */
export function postgresPool(url: string, signal?: AbortSignal): PostgresPool {
  const sockets = new Set<Socket>();
  const idle = new Set<pg.PoolClient>();
  const dropAll = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  const pool = new pg.Pool({
    connectionString: url,
    types,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    connectionTimeoutMillis: CONNECT_MS,
    stream() {
      const socket = new Socket();
      sockets.add(socket.once('close', () => sockets.delete(socket)));
      if (signal?.aborted) setImmediate(dropAll);
      return socket;
    },
  });
  // A lost connection fails the query that is using it. Unhandled, the same event would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  pool.on('release', (_error, client) => idle.add(client));
  pool.on('acquire', (client) => idle.delete(client)).on('remove', (client) => idle.delete(client));
  signal?.addEventListener('abort', dropAll);

  function limited(client: pg.PoolClient): PostgresPoolClient {
    let failure: unknown;
    // The idle connections go to the same server, and each would cost another wait.
    const drop = (error: Error): void => {
      failure = error;
      for (const { connection } of [client, ...idle]) connection.stream.destroy(error);
    };
    async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
      if (failure) throw failure;
      const timer = setTimeout(() => drop(timedOut(`PostgreSQL gave no answer in ${QUERY_MS} ms.`)), QUERY_MS);
      try {
        return await client.query(text, parameters);
      } catch (error) {
        if ((error as pg.DatabaseError).code === READ_ONLY) drop(error as Error);
        throw error;
      } finally {
        clearTimeout(timer);
      }
    }
    const release = (discard?: boolean): void => client.release(discard || failure !== undefined);
    return { query, release } as unknown as PostgresPoolClient;
  }

  return {
    async connect() {
      if (signal?.aborted) throw timedOut('The server is stopping, and no longer waits for PostgreSQL.');
      const client = await pool.connect();
      return signal ? limited(client) : client;
    },
    async end() {
      await Promise.race([pool.end(), sleep(CLOSE_MS, null, { ref: false })]);
      // A silent server never confirms the close, and its sockets would keep the process alive.
      setTimeout(dropAll, CLOSE_MS).unref();
    },
  };
}
