import * as z from 'zod';
import { type MyTable, meSchema, myTableSchema, newGuestSchema, signedInSchema } from '../../protocol/http.ts';
import { guestsClosed } from '../accounts/doorman.ts';
import { admit, credentialsOf, identify, issueToken, requireCaller, setTokenCookie } from '../accounts/identity.ts';
import { createGuest } from '../accounts/users.ts';
import { sittersAt } from '../hall/sitters.ts';
import { RATES } from '../http/rates.ts';
import type { App, Site } from '../site.ts';

const TABLES_LISTED = 100;

async function unfinishedTables({ db, clock, library }: Site, person: string): Promise<MyTable[]> {
  const rows = await db
    .selectFrom('players')
    .innerJoin('tables', 'tables.id', 'players.table_id')
    .select(['id', 'room', 'game', 'status', 'seat', 'waiting', 'due_at'])
    .select('bots')
    .where('user_id', '=', person)
    .where('players.finished_at', 'is', null)
    .where('gave_up', '=', 0)
    .where('game', 'in', library.ids)
    .orderBy('created_at', 'desc')
    .limit(TABLES_LISTED)
    .execute();
  const sitters = await sittersAt(db, rows, { leavers: false });

  const tables = rows.map(({ seat, waiting, due_at, ...table }, index): MyTable => {
    const myTurn = (waiting & (1 << seat)) !== 0;
    return {
      ...table,
      names: sitters[index].flatMap(({ person, name }) => (person ? [name] : [])),
      bots: sitters[index].flatMap(({ person, name }) => (person ? [] : [name])),
      myTurn,
      timeLeft: myTurn && due_at !== null ? Math.max(0, due_at - clock.now()) : null,
    };
  });
  const urgency = ({ timeLeft }: MyTable): number => timeLeft ?? Number.MAX_SAFE_INTEGER;
  return tables.sort((a, b) => Number(b.myTurn) - Number(a.myTurn) || urgency(a) - urgency(b));
}

export function peopleRoutes(app: App, site: Site): void {
  const { db, rates } = site;

  app.post(
    '/api/guests',
    { schema: { summary: 'Become a guest', body: newGuestSchema, response: { 200: signedInSchema } } },
    async (request, reply) => {
      if (!site.doorman.doors.guests) throw guestsClosed();
      // A new name is no way round a ban.
      await admit(db, { cookie: credentialsOf(request).cookie });
      rates.spend(RATES.guestsOfAddress, request.ip);
      const person = await createGuest(db, request.body.name);
      const token = await issueToken(db, person);
      setTokenCookie(reply, token);
      return { token, person };
    },
  );

  app.get('/api/me', { schema: { summary: 'Who the caller is', response: { 200: meSchema } } }, async (request) => ({
    person: await identify(db, credentialsOf(request)),
  }));

  app.get(
    '/api/me/tables',
    { schema: { summary: "The caller's unfinished tables", response: { 200: z.array(myTableSchema) } } },
    async (request) => unfinishedTables(site, (await requireCaller(db, request)).id),
  );
}
