import * as z from 'zod';
import { doneSchema as answer, newReportSchema } from '../accounts.ts';
import { banSchema, memberSchema, reportSchema, runningTableSchema } from '../admin.ts';
import { LIMITS } from '../limits.ts';
import { pageOf, pageQuerySchema as query } from '../paging.ts';
import { knownNameSchema, storedIdSchema } from '../text.ts';

const params = z.object({ person: storedIdSchema });
const idListSchema = z.string().max(LIMITS.chatLinesKept * 20);

export const MODERATION_ROUTES = {
  'PUT /api/account/mutes/:person': { summary: "Hide somebody's chat", params, answer },
  'DELETE /api/account/mutes/:person': { summary: "Show somebody's chat again", params, answer },
  'POST /api/reports': { summary: 'Report a chat line to the admins', body: newReportSchema, answer },
  'GET /api/bans': {
    summary: "Which of these people are banned, for a chat that is hosted in a player's browser",
    query: z.object({ among: idListSchema.optional() }),
    answer: z.array(z.string()),
  },

  'GET /api/admin/reports': { summary: 'The open reports', query, answer: pageOf(reportSchema) },
  'GET /api/admin/bans': { summary: 'Who is banned', query, answer: pageOf(memberSchema) },
  'GET /api/admin/tables': { summary: 'Every unfinished table', query, answer: pageOf(runningTableSchema) },
  'GET /api/admin/member': {
    summary: 'Find an account or a bot by its name',
    query: z.object({ name: knownNameSchema }),
    answer: memberSchema,
  },
  'DELETE /api/admin/reports/:report': {
    summary: 'Dismiss a report',
    params: z.object({ report: storedIdSchema }),
    answer,
  },
  'PUT /api/admin/bans/:person': {
    summary: 'Ban somebody, which closes the reports about them',
    params,
    body: banSchema,
    answer,
  },
  'DELETE /api/admin/bans/:person': { summary: 'Lift a ban', params, answer },
};
