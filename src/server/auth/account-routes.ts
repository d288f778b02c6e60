import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';
import {
  type CurrentUser,
  currentUserSchema,
  deletionSchema,
  doneSchema,
  passwordChangeSchema,
  registrationSchema,
} from '../../protocol/accounts.ts';
import { signedInSchema } from '../../protocol/http.ts';
import type { App, ServerContext } from '../context.ts';
import { isPlainAndPublic } from '../http/caller.ts';
import { RATES } from '../http/rates.ts';
import { mutedBy } from '../moderation/moderation-routes.ts';
import { deleteUser } from '../privacy/deletion.ts';
import { exportData } from '../privacy/personal-data.ts';
import {
  admit,
  authenticate,
  clearTokenCookie,
  credentialsOf,
  issueToken,
  known,
  requireAccount,
  revokeTokensOf,
  setTokenCookie,
} from './identity.ts';
import { checkPassword, markDevice, refusePlainPassword } from './password-check.ts';
import { hashPassword, setPassword } from './passwords.ts';
import { createAccount, personOf } from './users.ts';

const VISITOR = { person: null, kind: 'visitor', admin: false, ban: null } as const;

export function accountRoutes(app: App, site: ServerContext): void {
  const { db, rates, socketAuth } = site;
  const { doors } = socketAuth;

  app.get(
    '/api/account',
    {
      schema: {
        summary: 'What the caller is to this site, and which doors are open',
        response: { 200: currentUserSchema },
      },
    },
    async (request): Promise<CurrentUser> => {
      const holder = await authenticate(db, credentialsOf(request));
      const needsHttps = isPlainAndPublic(request) || undefined;
      if (!holder || holder.kind === 'deleted') return { ...VISITOR, muted: [], doors, needsHttps };
      return {
        person: personOf(holder),
        kind: holder.kind,
        admin: holder.admin === 1,
        ban: holder.ban,
        muted: await mutedBy(db, holder.id),
        doors,
        needsHttps,
      };
    },
  );

  app.post(
    '/api/account',
    {
      schema: {
        summary: 'Register; a guest keeps their token, seats and history',
        body: registrationSchema,
        response: { 200: signedInSchema },
      },
    },
    async (request, reply) => {
      refusePlainPassword(request);
      const guest = await admit(db, credentialsOf(request));
      if (!doors.registration)
        throw new Refused('registrationClosed', 'Registration is closed. Ask whoever runs this site for an account.');
      rates.spend(RATES.accountsOfAddress, request.ip);
      const { name, password } = request.body;
      const passwordHash = await hashPassword(password);
      const person = await createAccount(db, { name, passwordHash }, guest?.id);
      const token = guest?.token ?? (await issueToken(db, person));
      setTokenCookie(reply, token);
      markDevice(reply, passwordHash);
      return { token, person };
    },
  );

  app.put(
    '/api/account/password',
    {
      schema: {
        summary: 'Change the password, which signs other devices out',
        body: passwordChangeSchema,
        response: { 200: doneSchema },
      },
    },
    async (request, reply) => {
      const { id, token } = await requireAccount(db, request);
      const { current, password } = request.body;
      await checkPassword(site, request, { id, password: current });
      markDevice(reply, await setPassword(db, id, password));
      await revokeTokensOf(db, id, token);
      await socketAuth.review(id);
      return {};
    },
  );

  app.get(
    '/api/account/export',
    {
      schema: {
        summary: 'All that the site holds about the caller',
        response: { 200: z.record(z.string(), z.unknown()) },
      },
    },
    async (request, reply) => {
      const { id } = known(await authenticate(db, credentialsOf(request)));
      rates.spend(RATES.exportsOfPerson, id);
      reply.header('content-disposition', 'attachment; filename="turnhall-data.json"');
      return exportData(db, id);
    },
  );

  app.post(
    '/api/account/deletion',
    {
      schema: {
        summary: "Delete the caller's account or guest data, for good",
        body: deletionSchema,
        response: { 200: doneSchema },
      },
    },
    async (request, reply) => {
      const { name, password = '' } = request.body;
      const holder = await authenticate(db, credentialsOf(request));
      const { id, kind } = name === undefined ? known(holder) : await checkPassword(site, request, { name, password });
      if (kind === 'program') throw new Refused('noAccount', 'Only its account can delete a bot.');
      if (kind === 'account' && name === undefined) await checkPassword(site, request, { id, password });
      await deleteUser(site, id);
      if (id === holder?.id) clearTokenCookie(reply);
      return {};
    },
  );
}
