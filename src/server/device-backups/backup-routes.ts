// Private backups of games that run in a browser which may delete its own storage, as Safari does after seven days.
// They belong to the browser, whose player may have no name, and are kept under a cookie that outlasts that deletion.

import { randomBytes } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { refusal } from '../../engine/refused.ts';
import { BACKUP_LIMITS } from '../../protocol/device-backups.ts';
import { readCookie, writeCookie } from '../auth/cookies.ts';
import { hashOf, userIdOf } from '../auth/identity.ts';
import type { ServerContext } from '../context.ts';
import type { Rate } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import { addPart, backupsOf, bytesOf, bytesOfSite, deleteBackup, expireBackups, noteVisit, textOf } from './store.ts';

const COOKIE = { name: 'turnhall-copies', path: '/api/copies' };
const SWEEP_MS = 600_000;
const KILOBYTES_OF_ADDRESS: Rate = { unit: 'backupKilobytes', count: 100_000, seconds: 3_600 };

function browserOf(request: FastifyRequest): string {
  const token = readCookie(request, COOKIE);
  if (token) return hashOf(token);
  throw refusal(401, 'noCopyCookie');
}

export function backupRoutes(app: App, { db, rates, scheduler, socketAuth }: ServerContext): void {
  /** Counted afresh at each sweep, which takes in deletions and the other nodes. */
  let stored: number | undefined;
  scheduler.every(SWEEP_MS, async () => {
    await expireBackups(db);
    stored = undefined;
  });
  const spend = (request: FastifyRequest, bytes: number): void =>
    rates.spend(KILOBYTES_OF_ADDRESS, request.ip, Math.ceil(bytes / 1024));

  route(app, 'GET /api/copies', async (request, reply) => {
    const [token, person] = [readCookie(request, COOKIE), (await userIdOf(db, request)) ?? null];
    if (!token) return { known: false, copies: [] };
    writeCookie(reply, COOKIE, token);
    await noteVisit(db, hashOf(token), person);
    return { known: true, copies: await backupsOf(db, hashOf(token)) };
  });

  route(app, 'POST /api/copies', async (request, reply) => {
    writeCookie(reply, COOKIE, readCookie(request, COOKIE) ?? randomBytes(32).toString('base64url'));
  });

  route(app, 'GET /api/copies/:code', async (request) => {
    const key = { browser: browserOf(request), code: request.params.code };
    spend(request, 1);
    const parts = await textOf(db, key);
    if (parts.length === 0) throw refusal(404, 'noSuchCopy');
    spend(request, parts.join('').length);
    return { parts };
  });

  route(
    app,
    'PUT /api/copies/:code',
    {
      bodyLimit: BACKUP_LIMITS.partBytes,
    },
    async (request) => {
      const key = { browser: browserOf(request), code: request.params.code };
      const person = (await userIdOf(db, request)) ?? null;
      if (!person && !socketAuth.doors.guests) throw refusal(403, 'guestsClosed.backups');
      const bytes = bytesOf(request.body);
      spend(request, bytes + request.body.mark.length);
      const before = stored ?? (await bytesOfSite(db));
      if (before + bytes > BACKUP_LIMITS.bytesOfSite) throw refusal(413, 'copiesFull');
      const copy = await addPart(db, key, person, request.body);
      stored = (stored ?? before) + bytes;
      return copy;
    },
  );

  route(app, 'DELETE /api/copies/:code', async (request) => {
    const key = { browser: browserOf(request), code: request.params.code };
    spend(request, 1);
    await deleteBackup(db, key);
  });
}
