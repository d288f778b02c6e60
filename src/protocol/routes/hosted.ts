// For games that run in a browser: the relay to their guests, and their backups.
import * as z from 'zod';
import { withOwnLimits } from '../../engine/refused.ts';
import { doneSchema } from '../accounts.ts';
import { backupListSchema, backupPartSchema, backupSchema, backupTextSchema } from '../device-backups.ts';
import { RELAY_CODE } from '../relay-code.ts';

const relayParams = z.object({ code: z.string().regex(RELAY_CODE, 'expected the code of a hosted room') });
const params = z.object({ code: z.string().regex(/^[A-Z]{6}$/, 'expected the code of a room') });

export const HOSTED_ROUTES = {
  'GET /api/relays/:code/host': {
    summary: 'Host a room in a page',
    params: relayParams,
    socket:
      'Send hello, then deliver, summary or ping. Receive hosting, joined, said, left, beat, refused, closed and pong.',
  },
  'GET /api/relays/:code/socket': {
    summary: 'Follow a room that a page hosts',
    params: relayParams,
    socket:
      "Send as to any room. Receive hostHere, hostAway, piece (of the room's messages), refused, closed and pong.",
  },
  'DELETE /api/relays/:code': { summary: 'Close a room that your page hosts', params: relayParams, answer: doneSchema },

  'GET /api/copies': { summary: "The backups of this browser's games", answer: backupListSchema },
  'POST /api/copies': { summary: 'Get the cookie that backups are kept under', answer: doneSchema },
  'GET /api/copies/:code': { summary: 'Read a backup', params, answer: backupTextSchema },
  'PUT /api/copies/:code': {
    summary: 'Add to a backup',
    params,
    body: withOwnLimits(backupPartSchema),
    answer: backupSchema,
  },
  'DELETE /api/copies/:code': { summary: 'Delete a backup for good', params, answer: doneSchema },
};
