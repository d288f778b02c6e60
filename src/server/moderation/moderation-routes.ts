// What anybody can do about a troublemaker: mute them, or report a line.
import * as z from 'zod';
import { randomHex } from '../../engine/proof.ts';
import { Refused } from '../../engine/refused.ts';
import { doneSchema, type NewReport, newReportSchema } from '../../protocol/accounts.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { listedName } from '../../protocol/names.ts';
import type { ChatLine, Person } from '../../protocol/scene.ts';
import { storedIdSchema } from '../../protocol/text.ts';
import { isRoomCode } from '../../room/opening.ts';
import { mayRead } from '../../room/state/room-state.ts';
import { credentialsOf, requireCaller } from '../auth/identity.ts';
import { userWithId } from '../auth/users.ts';
import type { App, ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { lobbyLines } from '../lobby/lobby-chat.ts';
import { saidIn } from '../privacy/room-logs.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import type { Database } from '../storage/schema.ts';

export async function mutedBy(db: Database, person: string): Promise<Person[]> {
  const muted = await db
    .selectFrom('mutes')
    .innerJoin('users', 'users.id', 'mutes.muted')
    .select(['id', 'name', 'kind'])
    .where('user_id', '=', person)
    .orderBy('name')
    .execute();
  return muted.map((user) => ({ id: user.id, name: listedName(user) }));
}

/** The words come from the stored line, so a report cannot put any in another's mouth. */
async function reportedLine(
  db: Database,
  reporter: string,
  { room, line }: NewReport,
): Promise<Pick<ChatLine, 'person' | 'text'> | undefined> {
  if (room === null) return (await lobbyLines(db)).find(({ id }) => id === line);
  if (!isRoomCode(room)) return undefined;
  const said = (await saidIn(db, room)).find((one) => one.line.id === line);
  return said && said.line.kind !== 'bot' && mayRead(said, reporter) ? said.line : undefined;
}

export function moderationRoutes(app: App, site: ServerContext): void {
  const { db, rates, socketAuth } = site;
  const params = z.object({ person: storedIdSchema });
  const response = { 200: doneSchema };

  app.put(
    '/api/account/mutes/:person',
    { schema: { summary: "Hide somebody's chat", params, response } },
    async (request) => {
      const { id } = await requireCaller(db, request);
      const muted = (await userWithId(db, request.params.person)).id;
      if (muted === id) throw new Refused('yourself', 'You cannot mute yourself.');
      if ((await mutedBy(db, id)).length >= LIMITS.mutesOfPerson)
        throw new Refused('tooManyMutes', `You can mute ${LIMITS.mutesOfPerson} people. Unmute somebody first.`);
      await db
        .insertInto('mutes')
        .values({ user_id: id, muted })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return {};
    },
  );

  app.delete(
    '/api/account/mutes/:person',
    { schema: { summary: "Show somebody's chat again", params, response } },
    async (request) => {
      const { id } = await requireCaller(db, request);
      await db.deleteFrom('mutes').where('user_id', '=', id).where('muted', '=', request.params.person).execute();
      return {};
    },
  );

  app.get(
    '/api/bans',
    {
      schema: {
        summary: "Which of these people are banned, for a chat that is hosted in a player's browser",
        querystring: z.object({
          among: z
            .string()
            .max(LIMITS.chatLinesKept * 20)
            .optional(),
        }),
        response: { 200: z.array(z.string()) },
      },
    },
    async ({ query: { among = '' } }) => among.split(',').filter((id) => socketAuth.banned.has(id)),
  );

  app.post(
    '/api/reports',
    { schema: { summary: 'Report a chat line to the admins', body: newReportSchema, response } },
    async (request) => {
      const reporter = (await requireCaller(db, request)).id;
      rates.spend(RATES.reportsOfPerson, reporter);
      const { room, line, note = '' } = request.body;
      if (room !== null) await guardRoomCode(site, room, { address: request.ip, credentials: credentialsOf(request) });
      const said = await reportedLine(db, reporter, request.body);
      if (!said?.person) throw new Refused('noSuchLine', 'That message is no longer there.');
      if (said.person === reporter) throw new Refused('yourself', 'You cannot report yourself.');
      await db
        .insertInto('reports')
        .values({
          id: randomHex(8),
          reporter,
          author: said.person,
          room,
          line,
          text: said.text,
          note,
          created_at: Date.now(),
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return {};
    },
  );
}
