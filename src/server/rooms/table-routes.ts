import type { FastifyRequest } from 'fastify';
import type { Command, Reply } from '../../protocol/commands.ts';
import { noSuchRoom } from '../../room/log/ledger.ts';
import { noSuchTable } from '../../room/log/table.ts';
import { isRoomCode, isTableId } from '../../room/opening.ts';
import type { Room } from '../../room/room.ts';
import { credentialsOf, identify, requirePerson } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import { guardRoomCode } from './room-codes.ts';

async function roomOfTable({ db, host }: ServerContext, id: string): Promise<Room> {
  const row = isTableId(id) && (await db.selectFrom('tables').select('room').where('id', '=', id).executeTakeFirst());
  if (!row) throw noSuchTable();
  return host.room(row.room);
}

export function tableRoutes(app: App, context: ServerContext): void {
  const { db, host, rates } = context;

  async function run(
    request: FastifyRequest<{ Params: { id: string } }>,
    command: Command,
    id?: string,
  ): Promise<Reply> {
    const person = await requirePerson(db, request);
    rates.spendOn(command, person.id);
    const table = request.params.id;
    return (await roomOfTable(context, table)).run(person, { id, table, command });
  }

  route(app, 'POST /api/tables', async (request) => {
    const person = await requirePerson(db, request);
    rates.spend(RATES.tablesOfPerson, person.id);
    return host.open(person, request.body);
  });

  route(app, 'GET /api/rooms/:code', async (request) => {
    await guardRoomCode(context, request.params.code, { address: request.ip, credentials: credentialsOf(request) });
    const code = request.params.code.toUpperCase();
    const row =
      isRoomCode(code) &&
      (await db
        .selectFrom('rooms')
        .select(['table_id as id', 'code as room'])
        .where('code', '=', code)
        .executeTakeFirst());
    if (!row) throw noSuchRoom();
    return row;
  });

  route(app, 'GET /api/tables/:id', { large: true }, async (request) => {
    const person = await identify(db, credentialsOf(request));
    return (await roomOfTable(context, request.params.id)).report(person, request.params.id);
  });

  route(app, 'POST /api/tables/:id/join', (request) => run(request, { type: 'sit' }));

  route(app, 'POST /api/tables/:id/bots', (request) => run(request, { type: 'seatBot', bot: request.body.bot }));

  route(app, 'POST /api/tables/:id/start', (request) => run(request, { type: 'start' }));

  route(app, 'POST /api/tables/:id/actions', (request) => {
    const { id, action, decision } = request.body;
    return run(request, { type: 'act', action, decision }, id);
  });

  route(app, 'POST /api/tables/:id/commands', (request) => run(request, request.body.command, request.body.id));

  route(app, 'GET /api/tables/:id/match', { large: true }, async (request) =>
    (await roomOfTable(context, request.params.id)).matchFile(request.params.id),
  );
}
