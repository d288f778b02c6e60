// What anybody can do about a troublemaker: mute them, or report a line.

import { randomHex } from '../../engine/proof.ts';
import { refusal } from '../../engine/refused.ts';
import type { NewReport } from '../../protocol/accounts.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { ChatLine } from '../../protocol/scene.ts';
import { isRoomCode } from '../../room/opening.ts';
import { mayRead } from '../../room/state/room-state.ts';
import { credentialsOf, requirePerson } from '../auth/identity.ts';
import { mutedBy, userWithId } from '../auth/users.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import { lobbyLines } from '../lobby/lobby-chat.ts';
import { saidIn } from '../privacy/room-logs.ts';
import { guardRoomCode } from '../rooms/room-codes.ts';
import type { Database } from '../storage/schema.ts';

/** The words come from the stored line, so a reporter cannot invent them. */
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

export function moderationRoutes(app: App, context: ServerContext): void {
  const { db, rates, socketAuth } = context;

  route(app, 'PUT /api/account/mutes/:person', async (request) => {
    const { id } = await requirePerson(db, request);
    const muted = (await userWithId(db, request.params.person)).id;
    if (muted === id) throw refusal(422, 'yourself.mute');
    if ((await mutedBy(db, id)).length >= LIMITS.mutesOfPerson)
      throw refusal(422, 'tooManyMutes', { max: LIMITS.mutesOfPerson });
    await db
      .insertInto('mutes')
      .values({ user_id: id, muted })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });

  route(app, 'DELETE /api/account/mutes/:person', async (request) => {
    const { id } = await requirePerson(db, request);
    await db.deleteFrom('mutes').where('user_id', '=', id).where('muted', '=', request.params.person).execute();
  });

  route(app, 'GET /api/bans', async ({ query: { among = '' } }) =>
    among.split(',').filter((id) => socketAuth.banned.has(id)),
  );

  route(app, 'POST /api/reports', async (request) => {
    const reporter = (await requirePerson(db, request)).id;
    rates.spend(RATES.reportsOfPerson, reporter);
    const { room, line, note = '' } = request.body;
    if (room !== null) await guardRoomCode(context, room, { address: request.ip, credentials: credentialsOf(request) });
    const said = await reportedLine(db, reporter, request.body);
    if (!said?.person) throw refusal(404, 'noSuchLine');
    if (said.person === reporter) throw refusal(422, 'yourself.report');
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
  });
}
