import * as z from 'zod';
import { meSchema, myTableSchema, newGuestSchema, signedInSchema } from '../../protocol/http.ts';
import type { App, ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { unfinishedTables } from '../lobby/my-tables.ts';
import { admit, credentialsOf, identify, issueToken, requireCaller, setTokenCookie } from './identity.ts';
import { guestsClosed } from './socket-auth.ts';
import { createGuest } from './users.ts';

export function peopleRoutes(app: App, site: ServerContext): void {
  const { db, rates } = site;

  app.post(
    '/api/guests',
    { schema: { summary: 'Become a guest', body: newGuestSchema, response: { 200: signedInSchema } } },
    async (request, reply) => {
      if (!site.socketAuth.doors.guests) throw guestsClosed();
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
