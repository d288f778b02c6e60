import type { PushRequest, TurnNotice } from '../../protocol/push.ts';
import type { Database } from '../storage/schema.ts';

/** The push services of Chrome, Chromium, Firefox, Edge and Safari. */
const KNOWN_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|jmt\d+\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.notify\.windows\.com|[\w-]+\.push\.apple\.com)$/;
const SEND_MS = 10_000;
const KEPT_SECONDS = 86_400;

export interface PushOptions {
  /** Origins that may be pushed to, besides the browsers' own services. */
  pushOrigins?: readonly string[];
  /** An e-mail or `https:` address at which push services can reach the operator. */
  pushContact?: string;
}

/** An endpoint comes from a visitor, who could otherwise make the server call any address that it can reach. */
export function mayPushTo(endpoint: string, { pushOrigins = [] }: PushOptions): boolean {
  const { origin, username, password } = new URL(endpoint);
  return username + password === '' && (KNOWN_SERVICE.test(origin) || pushOrigins.includes(origin));
}

/** Made on first use, and the same on every node. */
export async function pushKeys(db: Database): Promise<{ publicKey: string; privateKey: string }> {
  const keys = await db.selectFrom('push_keys').selectAll().executeTakeFirst();
  if (keys) return { publicKey: keys.public_key, privateKey: keys.private_key };
  const { publicKey, privateKey } = (await import('web-push')).generateVAPIDKeys();
  await db
    .insertInto('push_keys')
    .values({ id: 1, public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return pushKeys(db);
}

/** A push service did not take a notice. */
export class PushFailed extends Error {
  /** From its Retry-After header. */
  readonly waitMs: number;

  constructor({ status, headers }: Response) {
    super(`A push service answered ${status}.`);
    const after = headers.get('retry-after') ?? '';
    const ms = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
    this.waitMs = Math.min(ms || 0, KEPT_SECONDS * 1000);
  }
}

/** Resolves to false if the subscription is no longer any good. `origin` is that of the page that subscribed. */
export async function push(
  db: Database,
  options: PushOptions,
  to: PushRequest & { origin: string | null },
  notice: TurnNotice,
): Promise<boolean> {
  if (!mayPushTo(to.endpoint, options)) return false;
  const webPush = await import('web-push');
  // A site on localhost has no address that Apple accepts, so the endpoint's own is used.
  const subject = options.pushContact ?? to.origin ?? `https://${new URL(to.endpoint).host}`;
  const vapidDetails = { subject, ...(await pushKeys(db)) };
  const request = webPush.generateRequestDetails(to, JSON.stringify(notice), { vapidDetails, TTL: KEPT_SECONDS });
  const response = await fetch(to.endpoint, {
    method: 'POST',
    headers: request.headers,
    body: new Uint8Array(request.body),
    redirect: 'error',
    signal: AbortSignal.timeout(SEND_MS),
  });
  await response.body?.cancel();
  if (response.status === 404 || response.status === 410) return false;
  if (!response.ok) throw new PushFailed(response);
  return true;
}
