import * as z from 'zod';
import {
  currentUserSchema,
  deletionSchema,
  doneSchema,
  passwordChangeSchema,
  registrationSchema,
  signInSchema,
} from '../accounts.ts';
import { meSchema, newGuestSchema, signedInSchema } from '../http.ts';
import { pushStateSchema, pushSubscriptionSchema } from '../push.ts';
import { personSchema } from '../scene.ts';

const params = z.object({ bot: z.string() });

export const ACCOUNT_ROUTES = {
  'POST /api/guests': { summary: 'Become a guest', body: newGuestSchema, answer: signedInSchema },
  'GET /api/me': { summary: 'Who the caller is', answer: meSchema },
  'GET /api/account': { summary: "The caller's account, and who may sign up", answer: currentUserSchema },
  'POST /api/account': {
    summary: 'Register; a guest keeps their token, seats and history',
    body: registrationSchema,
    answer: signedInSchema,
  },
  'PUT /api/account/password': {
    summary: 'Change the password, which signs other devices out',
    body: passwordChangeSchema,
    answer: doneSchema,
  },
  'GET /api/account/export': {
    summary: 'All that the site holds about the caller, with a field for each kind of data',
    answer: z.looseObject({ format: z.literal('turnhall-data/1') }),
  },
  'POST /api/account/deletion': {
    summary: "Delete the caller's account or guest data, for good",
    body: deletionSchema,
    answer: doneSchema,
  },

  'POST /api/sessions': { summary: 'Sign in', body: signInSchema, answer: signedInSchema },
  'DELETE /api/sessions/current': { summary: 'Sign out', answer: doneSchema },
  'DELETE /api/sessions': { summary: 'Sign out everywhere', answer: doneSchema },

  'GET /api/account/bots': { summary: "The caller's bots", answer: z.array(personSchema) },
  'POST /api/account/bots': {
    summary: 'Make a bot and its token, which is shown only now',
    body: newGuestSchema,
    answer: signedInSchema,
  },
  'POST /api/account/bots/:bot/token': { summary: "Replace a bot's token", params, answer: signedInSchema },
  'DELETE /api/account/bots/:bot': { summary: 'Delete a bot', params, answer: doneSchema },

  'GET /api/me/push': { summary: "The site's push key, and this session's subscription", answer: pushStateSchema },
  'PUT /api/me/push': { summary: 'Be told of my turns by Web Push', body: pushSubscriptionSchema, answer: doneSchema },
  'DELETE /api/me/push': { summary: 'Stop Web Push to this session', answer: doneSchema },
};
