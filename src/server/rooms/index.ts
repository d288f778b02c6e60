import type { ServerContext } from '../context.ts';
import type { App } from '../http/routes.ts';
import { damagedTableRoutes } from './damaged-tables.ts';
import { wakeDueTables } from './due-tables.ts';
import { forkRoute } from './forks.ts';
import { countCodeMisses } from './room-codes.ts';
import { roomSocketRoute } from './room-socket.ts';
import { tableRoutes } from './table-routes.ts';
import { scheduleExpiry } from './unstarted-tables.ts';

const POLL_MS = 1_000;
const UNLOAD_MS = 10_000;

export function registerRooms(app: App, context: ServerContext): void {
  const { host, scheduler, socketAuth } = context;
  tableRoutes(app, context);
  forkRoute(app, context);
  roomSocketRoute(app, context);
  damagedTableRoutes(app, context);
  countCodeMisses(context);
  scheduler.every(POLL_MS, () => wakeDueTables(context));
  scheduler.every(UNLOAD_MS, () => host.sweep());
  scheduleExpiry(context);
  socketAuth.banListeners.push(() => {
    for (const [, room] of host.loaded()) room.subscribers.recount();
  });
}
