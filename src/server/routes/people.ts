import * as z from 'zod';
import {
  type MyTable,
  meSchema,
  myTableSchema,
  newGuestSchema,
  signedInSchema,
} from '../../protocol/http.ts';
import { guestsClosed } from '../accounts/doorman.ts';
import { createGuest } from '../accounts/users.ts';
import {
  admit,
  credentialsOf,
  identify,
  issueToken,
  requireCaller,
  setTokenCookie,
} from '../identity.ts';
import { RATES } from '../rates.ts';
import type { App, Site } from '../site.ts';

const TABLES_LISTED = 100;

async function unfinishedTables(
  { db, clock }: Site,
  person: string,
): Promise<MyTable[]> {
  const rows = await db
    .selectFrom('players')
    .innerJoin('tables', 'tables.id', 'players.table_id')
    .select(['id', 'room', 'game', 'status', 'seat', 'waiting', 'due_at'])
    .where('user_id', '=', person)
    .where('players.finished_at', 'is', null)
    .where('gave_up', '=', 0)
    .orderBy('created_at', 'desc')
    .limit(TABLES_LISTED)
    .execute();
  if (rows.length === 0) return [];
  const company = await db
    .selectFrom('players')
    .innerJoin('users', 'users.id', 'players.user_id')
    .select(['table_id', 'name'])
    .where(
      'table_id',
      'in',
      rows.map(({ id }) => id),
    )
    .where('gave_up', '=', 0)
    .orderBy('seat')
    .execute();

  const tables = rows.map(({ seat, waiting, due_at, ...table }): MyTable => {
    const myTurn = (waiting & (1 << seat)) !== 0;
    const names = company.flatMap(({ table_id, name }) =>
      table_id === table.id ? [name] : [],
    );
    return {
      ...table,
      names,
      myTurn,
      timeLeft:
        myTurn && due_at !== null ? Math.max(0, due_at - clock.now()) : null,
    };
  });
  const urgency = ({ timeLeft }: MyTable): number =>
    timeLeft ?? Number.MAX_SAFE_INTEGER;
  return tables.sort(
    (a, b) => Number(b.myTurn) - Number(a.myTurn) || urgency(a) - urgency(b),
  );
}

export function peopleRoutes(app: App, site: Site): void {
  const { db, rates } = site;

  app.post(
    '/api/guests',
    {
      schema: {
        summary: 'Become a guest',
        body: newGuestSchema,
        response: { 200: signedInSchema },
      },
    },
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

  app.get(
    '/api/me',
    { schema: { summary: 'Who the caller is', response: { 200: meSchema } } },
    async (request) => ({
      person: await identify(db, credentialsOf(request)),
    }),
  );

  app.get(
    '/api/me/tables',
    {
      schema: {
        summary: "The caller's unfinished tables",
        response: { 200: z.array(myTableSchema) },
      },
    },
    async (request) =>
      unfinishedTables(site, (await requireCaller(db, request)).id),
  );
}
