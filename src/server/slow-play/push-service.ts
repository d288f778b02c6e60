import type { PushRequest, TurnNotice } from '../../protocol/slow-play.ts';
import type { Database } from '../storage/schema.ts';

/** The push services of Chrome, Firefox, Edge and Safari. */
const KNOWN_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.notify\.windows\.com|web\.push\.apple\.com)$/;
const SEND_MS = 10_000;
const KEPT_SECONDS = 86_400;

export interface PushOptions {
  /** Origins that may be pushed to, besides the browsers' own services. */
  pushOrigins?: readonly string[];
  /** A `mailto:` or `https:` address at which push services can reach the operator. */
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

/** Resolves to false if the subscription is no longer any good. */
export async function push(db: Database, options: PushOptions, to: PushRequest, notice: TurnNotice): Promise<boolean> {
  if (!mayPushTo(to.endpoint, options)) return false;
  const webPush = await import('web-push');
  const vapidDetails = { subject: options.pushContact ?? 'mailto:operator@turnhall.invalid', ...(await pushKeys(db)) };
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
  if (!response.ok) throw new Error(`A push service answered ${response.status}.`);
  return true;
}
