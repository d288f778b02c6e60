// Private copies of games that run in a browser which may delete its own storage, as Safari does after seven days.
// They belong to the browser, whose player may have no name, and are kept under a cookie that outlasts that deletion.
import { randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refused, withOwnLimits } from '../../engine/refused.ts';
import { doneSchema } from '../../protocol/accounts.ts';
import { COPY_LIMITS, copyListSchema, copyPartSchema, copySchema, copyTextSchema } from '../../protocol/copies.ts';
import { isRoomCode } from '../../room/opening.ts';
import { readCookie, writeCookie } from '../auth/cookies.ts';
import { credentialsOf, hashOf, identify } from '../auth/identity.ts';
import type { App, ServerContext } from '../context.ts';
import type { Rate } from '../http/rates.ts';
import { addPart, bytesOf, bytesOfSite, copiesOf, deleteCopy, expireCopies, noteVisit, textOf } from './store.ts';

const COOKIE = { name: 'turnhall-copies', path: '/api/copies' };
const SWEEP_MS = 600_000;
const KILOBYTES_OF_ADDRESS: Rate = { what: 'kilobytes of copied games', count: 100_000, seconds: 3_600 };

const params = z.object({ code: z.string().refine(isRoomCode, 'expected the code of a room') });

function browserOf(request: FastifyRequest): string {
  const token = readCookie(request, COOKIE);
  if (token) return hashOf(token);
  throw new Refused('noCopyCookie', 'The server can keep a copy only if this browser accepts its cookie.', {
    status: 401,
  });
}

export function serveCopies(app: App, { db, rates, scheduler, socketAuth }: ServerContext): void {
  /** Counted afresh at each sweep, which takes in deletions and the other nodes. */
  let stored: number | undefined;
  scheduler.every(SWEEP_MS, async () => {
    await expireCopies(db);
    stored = undefined;
  });
  const spend = (request: FastifyRequest, bytes: number): void =>
    rates.spend(KILOBYTES_OF_ADDRESS, request.ip, Math.ceil(bytes / 1024));
  const callerOf = async (request: FastifyRequest): Promise<string | null> =>
    (await identify(db, credentialsOf(request)))?.id ?? null;

  app.get(
    '/api/copies',
    { schema: { summary: "The copies of this browser's games", response: { 200: copyListSchema } } },
    async (request, reply) => {
      const [token, person] = [readCookie(request, COOKIE), await callerOf(request)];
      if (!token) return { known: false, copies: [] };
      writeCookie(reply, COOKIE, token);
      await noteVisit(db, hashOf(token), person);
      return { known: true, copies: await copiesOf(db, hashOf(token)) };
    },
  );

  app.post(
    '/api/copies',
    { schema: { summary: 'Get the cookie that copies are kept under', response: { 200: doneSchema } } },
    async (request, reply) => {
      writeCookie(reply, COOKIE, readCookie(request, COOKIE) ?? randomBytes(32).toString('base64url'));
      return {};
    },
  );

  app.get(
    '/api/copies/:code',
    { schema: { summary: 'Read a copy', params, response: { 200: copyTextSchema } } },
    async (request) => {
      const key = { browser: browserOf(request), code: request.params.code };
      spend(request, 1);
      const parts = await textOf(db, key);
      if (parts.length === 0) throw new Refused('noSuchCopy', 'There is no copy of that game.', { status: 404 });
      spend(request, parts.join('').length);
      return { parts };
    },
  );

  app.put(
    '/api/copies/:code',
    {
      bodyLimit: COPY_LIMITS.partBytes,
      schema: { summary: 'Add to a copy', params, body: withOwnLimits(copyPartSchema), response: { 200: copySchema } },
    },
    async (request) => {
      const key = { browser: browserOf(request), code: request.params.code };
      const person = await callerOf(request);
      if (!person && !socketAuth.doors.guests)
        throw new Refused('guestsClosed', 'This site keeps copies only for players who are signed in.');
      const bytes = bytesOf(request.body);
      spend(request, bytes + request.body.mark.length);
      const before = stored ?? (await bytesOfSite(db));
      if (before + bytes > COPY_LIMITS.bytesOfSite)
        throw new Refused('copiesFull', 'The server has no room for more copies.', { status: 413 });
      const copy = await addPart(db, key, person, request.body);
      stored = (stored ?? before) + bytes;
      return copy;
    },
  );

  app.delete(
    '/api/copies/:code',
    { schema: { summary: 'Delete a copy for good', params, response: { 200: doneSchema } } },
    async (request) => {
      const key = { browser: browserOf(request), code: request.params.code };
      spend(request, 1);
      await deleteCopy(db, key);
      return {};
    },
  );
}
