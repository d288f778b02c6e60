import { refusal } from '../../engine/refused.ts';
import { authenticate, clearTokenCookie, credentialsOf, requireSignedIn } from '../auth/identity.ts';
import { checkPassword } from '../auth/password-check.ts';
import type { ServerContext } from '../context.ts';
import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import { deleteUser, scrubRooms } from './deletion.ts';
import { expireUnused } from './expiry.ts';
import { exportData } from './personal-data.ts';

const SCRUB_MS = 10_000;
const EXPIRE_MS = 3_600_000;

/** Banned users may export and delete their data too. */
export function privacyRoutes(app: App, context: ServerContext): void {
  const { db, rates, scheduler } = context;
  scheduler.every(SCRUB_MS, () => scrubRooms(context));
  scheduler.every(EXPIRE_MS, () => expireUnused(context));

  route(app, 'GET /api/account/export', { large: true }, async (request, reply) => {
    const { id } = requireSignedIn(await authenticate(db, credentialsOf(request)));
    rates.spend(RATES.exportsOfPerson, id);
    reply.header('content-disposition', 'attachment; filename="turnhall-data.json"');
    return { format: 'turnhall-data/1' as const, ...(await exportData(db, id)) };
  });

  route(app, 'POST /api/account/deletion', async (request, reply) => {
    const { name, password = '' } = request.body;
    const user = await authenticate(db, credentialsOf(request));
    const { id, kind } =
      name === undefined ? requireSignedIn(user) : await checkPassword(context, request, { name, password });
    if (kind === 'program') throw refusal(403, 'noAccount.deleteBot');
    if (kind === 'account' && name === undefined) await checkPassword(context, request, { id, password });
    await deleteUser(context, id);
    if (id === user?.id) clearTokenCookie(reply);
  });
}
