import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { ServerContext } from '../context.ts';

function registryOf({ host, sockets, storedListeners }: ServerContext): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('turnhall_sockets', 'Open sockets.', () => sockets.size);
  gauge('turnhall_rooms_loaded', 'Rooms in memory.', () => [...host.loaded()].length);

  const commits = new Counter({ name: 'turnhall_commits_total', help: 'Changes stored by this node.', registers });
  const finished = new Counter({
    name: 'turnhall_matches_finished_total',
    help: 'Matches finished on this node.',
    labelNames: ['game'],
    registers,
  });
  storedListeners.push((_code, appends) => {
    commits.inc();
    for (const { table } of appends) if (table?.outcome) finished.inc({ game: table.game });
  });
  return registry;
}

/** Serves Prometheus metrics on a port of their own, so that the site's port never shows them. */
export async function serveMetrics(
  context: ServerContext,
  address: { port: number; host: string },
): Promise<{ port: number; close(): void }> {
  const registry = registryOf(context);
  const server = createServer(async (_request, response) => {
    response.setHeader('content-type', registry.contentType).end(await registry.metrics());
  });
  await once(server.listen(address), 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() };
}
