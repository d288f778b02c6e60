import { refusal } from '../../engine/refused.ts';
import type { CurrentUser } from '../../protocol/accounts.ts';
import { isPlainAndPublic } from '../http/client-address.ts';
import { RATES } from '../http/rates.ts';
import { type App, route } from '../http/routes.ts';
import type { AuthContext } from './context.ts';
import {
  authenticate,
  authenticateUnbanned,
  credentialsOf,
  issueToken,
  requireAccount,
  revokeTokensOf,
  setTokenCookie,
} from './identity.ts';
import { checkPassword, refusePlainPassword, setDeviceCookie } from './password-check.ts';
import { hashPassword, setPassword } from './passwords.ts';
import { createAccount, mutedBy, personOf } from './users.ts';

const VISITOR = { person: null, kind: 'visitor', admin: false, ban: null } as const;

export function accountRoutes(app: App, context: AuthContext): void {
  const { db, rates, socketAuth } = context;
  const { doors } = socketAuth;

  route(app, 'GET /api/account', async (request): Promise<CurrentUser> => {
    const user = await authenticate(db, credentialsOf(request));
    const needsHttps = isPlainAndPublic(request) || undefined;
    if (!user || user.kind === 'deleted') return { ...VISITOR, muted: [], doors, needsHttps };
    return {
      person: personOf(user),
      kind: user.kind,
      admin: user.admin === 1,
      ban: user.ban,
      muted: await mutedBy(db, user.id),
      doors,
      needsHttps,
    };
  });

  route(app, 'POST /api/account', async (request, reply) => {
    refusePlainPassword(request);
    const guest = await authenticateUnbanned(db, credentialsOf(request));
    if (!doors.registration) throw refusal(403, 'registrationClosed');
    rates.spend(RATES.accountsOfAddress, request.ip);
    const { name, password } = request.body;
    const passwordHash = await hashPassword(password);
    const person = await createAccount(db, { name, passwordHash }, guest?.id);
    const token = guest?.token ?? (await issueToken(db, person));
    setTokenCookie(reply, token);
    setDeviceCookie(reply, passwordHash);
    return { token, person };
  });

  route(app, 'PUT /api/account/password', async (request, reply) => {
    const { id, token } = await requireAccount(db, request);
    const { current, password } = request.body;
    await checkPassword(context, request, { id, password: current });
    setDeviceCookie(reply, await setPassword(db, id, password));
    await revokeTokensOf(db, id, token);
    await socketAuth.recheck(id);
  });
}
