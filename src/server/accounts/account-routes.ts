import * as z from 'zod';
import { Refused } from '../../engine/refused.ts';
import {
  deletionSchema,
  doneSchema,
  passwordChangeSchema,
  registrationSchema,
  type Standing,
  standingSchema,
} from '../../protocol/accounts.ts';
import { signedInSchema } from '../../protocol/http.ts';
import { isPlainAndPublic } from '../http/caller.ts';
import { RATES } from '../http/rates.ts';
import type { App, Site } from '../site.ts';
import { deleteUser } from './deletion.ts';
import {
  admit,
  clearTokenCookie,
  credentialsOf,
  holderOf,
  issueToken,
  known,
  requireAccount,
  revokeTokensOf,
  setTokenCookie,
} from './identity.ts';
import { mutedBy } from './order-routes.ts';
import { checkPassword, markDevice, refusePlainPassword } from './password-check.ts';
import { hashPassword, setPassword } from './passwords.ts';
import { exportData } from './personal-data.ts';
import { createAccount, personOf } from './users.ts';

const VISITOR = { person: null, kind: 'visitor', admin: false, ban: null } as const;

export function accountRoutes(app: App, site: Site): void {
  const { db, rates, doorman } = site;
  const { doors } = doorman;

  app.get(
    '/api/account',
    {
      schema: {
        summary: 'What the caller is to this site, and which doors are open',
        response: { 200: standingSchema },
      },
    },
    async (request): Promise<Standing> => {
      const holder = await holderOf(db, credentialsOf(request));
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
      await doorman.review(id);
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
      const { id } = known(await holderOf(db, credentialsOf(request)));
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
      const holder = await holderOf(db, credentialsOf(request));
      const { id, kind } = name === undefined ? known(holder) : await checkPassword(site, request, { name, password });
      if (kind === 'program') throw new Refused('noAccount', 'Only its account can delete a bot.');
      if (kind === 'account' && name === undefined) await checkPassword(site, request, { id, password });
      await deleteUser(site, id);
      if (id === holder?.id) clearTokenCookie(reply);
      return {};
    },
  );
}
