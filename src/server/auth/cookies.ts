// Browsers share cookies between all the ports of a machine, so each site puts its own id in their names.
import { randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isHttps } from '../http/client-address.ts';
import type { Database } from '../storage/schema.ts';

declare module 'fastify' {
  interface FastifyInstance {
    siteId: string;
  }
}

/** The longest that browsers allow. */
export const COOKIE_DAYS = 400;
const LOOPBACK_HOST = /^((.*\.)?localhost|127\.[\d.]+|\[::1\])$/;

export interface Cookie {
  name: string;
  path: string;
}

/** It is drawn at the first start, and shared by all nodes. */
export async function siteIdOf(db: Database): Promise<string> {
  await db
    .insertInto('site')
    .values({ id: 1, cookie_id: randomBytes(4).toString('hex') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('site').select('cookie_id').executeTakeFirstOrThrow()).cookie_id;
}

/**
 * A `Secure` cookie has a name of its own, by which it stays `Secure` when a request that names no origin renews it.
 * The first release used the bare name.
 */
function namesOf({ server }: FastifyRequest, { name }: Cookie): [secure: string, plain: string, bare: string] {
  return [`${name}-${server.siteId}-tls`, `${name}-${server.siteId}`, name];
}

export function readCookie(request: FastifyRequest, cookie: Cookie): string | undefined {
  return namesOf(request, cookie)
    .map((name) => request.cookies[name])
    .find(Boolean);
}

export function writeCookie(reply: FastifyReply, cookie: Cookie, value: string): void {
  const { request } = reply;
  const [secureName, plainName, bareName] = namesOf(request, cookie);
  // Browsers send Sec-Fetch-Site only over HTTPS, and to their own machine.
  const secure =
    isHttps(request) ||
    secureName in request.cookies ||
    ('sec-fetch-site' in request.headers && !LOOPBACK_HOST.test(request.hostname));
  const { path } = cookie;
  const options = { path, secure, httpOnly: true, sameSite: 'lax', maxAge: COOKIE_DAYS * 86_400 } as const;
  reply.setCookie(secure ? secureName : plainName, value, options);
  if (secure && plainName in request.cookies) reply.clearCookie(plainName, { path });
  // With any other value, it may be another site's.
  if (request.cookies[bareName] === value) reply.clearCookie(bareName, { path });
}

export function clearCookie(reply: FastifyReply, cookie: Cookie): void {
  const { request } = reply;
  const [secureName, plainName] = namesOf(request, cookie);
  reply.clearCookie(plainName, { path: cookie.path });
  if (secureName in request.cookies) reply.clearCookie(secureName, { path: cookie.path, secure: true });
}
