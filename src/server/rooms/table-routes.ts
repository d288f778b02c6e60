import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { matchFileSchema } from '../../engine/match-file.ts';
import { type Command, commandSchema, type Reply, replySchema } from '../../protocol/commands.ts';
import { actionRequestSchema, openedTableSchema, tableReportSchema } from '../../protocol/http.ts';
import { newTableSchema } from '../../protocol/settings.ts';
import { idSchema } from '../../protocol/text.ts';
import { noSuchRoom } from '../../room/log/ledger.ts';
import { noSuchTable } from '../../room/log/table.ts';
import { isRoomCode, isTableId } from '../../room/opening.ts';
import type { Room } from '../../room/room.ts';
import { credentialsOf, identify, requireCaller } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { guardRoomCode } from './room-codes.ts';

const params = z.object({ id: z.string() });
const replied = { 200: replySchema };

async function roomOfTable({ db, host }: ServerContext, id: string): Promise<Room> {
  const row = isTableId(id) && (await db.selectFrom('tables').select('room').where('id', '=', id).executeTakeFirst());
  if (!row) throw noSuchTable();
  return host.room(row.room);
}

export function tableRoutes(app: App, site: ServerContext): void {
  const { db, host, rates } = site;

  async function run(
    request: FastifyRequest<{ Params: { id: string } }>,
    command: Command,
    id?: string,
  ): Promise<Reply> {
    const person = await requireCaller(db, request);
    rates.spendOn(command, person.id);
    const table = request.params.id;
    return (await roomOfTable(site, table)).run(person, { id, table, command });
  }

  app.post(
    '/api/tables',
    { schema: { summary: 'Open a table in a new room', body: newTableSchema, response: { 200: openedTableSchema } } },
    async (request) => {
      const person = await requireCaller(db, request);
      rates.spend(RATES.tablesOfPerson, person.id);
      return host.open(person, request.body);
    },
  );

  app.get(
    '/api/rooms/:code',
    {
      schema: {
        summary: "A room's present table",
        params: z.object({ code: z.string() }),
        response: { 200: openedTableSchema },
      },
    },
    async (request) => {
      await guardRoomCode(site, request.params.code, { address: request.ip, credentials: credentialsOf(request) });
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
    },
  );

  app.get(
    '/api/tables/:id',
    { schema: { summary: 'The table as the caller may know it', params, response: { 200: tableReportSchema } } },
    async (request) => {
      const person = await identify(db, credentialsOf(request));
      return (await roomOfTable(site, request.params.id)).report(person, request.params.id);
    },
  );

  app.post(
    '/api/tables/:id/join',
    { schema: { summary: 'Take the lowest free seat', params, response: replied } },
    (request) => run(request, { type: 'sit' }),
  );

  app.post(
    '/api/tables/:id/bots',
    { schema: { summary: 'Seat a bot', params, body: z.object({ bot: idSchema }), response: replied } },
    (request) => run(request, { type: 'seatBot', bot: request.body.bot }),
  );

  app.post('/api/tables/:id/start', { schema: { summary: 'Start the match', params, response: replied } }, (request) =>
    run(request, { type: 'start' }),
  );

  app.post(
    '/api/tables/:id/actions',
    { schema: { summary: 'Play an action', params, body: actionRequestSchema, response: replied } },
    (request) => {
      const { id, action, decision } = request.body;
      return run(request, { type: 'act', action, decision }, id);
    },
  );

  const commandRequest = z.object({ id: idSchema.optional(), command: commandSchema });
  app.post(
    '/api/tables/:id/commands',
    { schema: { summary: 'Send any command of the socket', params, body: commandRequest, response: replied } },
    (request) => run(request, request.body.command, request.body.id),
  );

  app.get(
    '/api/tables/:id/match',
    { schema: { summary: 'The match file of a finished match', params, response: { 200: matchFileSchema } } },
    async (request) => (await roomOfTable(site, request.params.id)).matchFile(request.params.id),
  );
}
