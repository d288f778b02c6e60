import * as z from 'zod';
import { matchFileSchema } from '../../engine/match-file.ts';
import { withOwnLimits } from '../../engine/refused.ts';
import { doneSchema } from '../accounts.ts';
import { replySchema as answer, commandSchema } from '../commands.ts';
import {
  actionRequestSchema,
  finishedTableSchema,
  myTableSchema,
  newForkSchema,
  openedTableSchema,
  resultStateSchema,
  tableReportSchema,
} from '../http.ts';
import { damagedTableSchema } from '../lobby.ts';
import { noteRequestSchema, noteSchema } from '../notes.ts';
import { newTableSchema } from '../settings.ts';
import { idSchema, storedIdSchema } from '../text.ts';

const params = z.object({ id: z.string() });
const roomParams = z.object({ code: z.string() });

export const TABLE_ROUTES = {
  'POST /api/tables': { summary: 'Open a table in a new room', body: newTableSchema, answer: openedTableSchema },
  'POST /api/forks': {
    summary: 'Open a table that goes on from a position of a match file',
    // `parseMatchFile` bounds the match.
    body: withOwnLimits(newForkSchema),
    answer: openedTableSchema,
  },
  'GET /api/me/tables': { summary: "The caller's unfinished tables", answer: z.array(myTableSchema) },
  'GET /api/me/finished-tables': {
    summary: "The caller's matches whose end they have not seen, and their rooms that are between games",
    answer: z.array(finishedTableSchema),
  },
  'PUT /api/me/finished-tables/:id': {
    summary: 'Mark a finished match as seen, or take it off the list',
    params: z.object({ id: storedIdSchema }),
    body: resultStateSchema,
    answer: doneSchema,
  },
  'GET /api/rooms/:code': { summary: "A room's present table", params: roomParams, answer: openedTableSchema },
  'GET /api/rooms/:code/socket': {
    summary: 'Follow a room live',
    params: roomParams,
    socket: 'Send hello, then command or ping. Receive scene, update, done, refused, closed and pong.',
  },

  'GET /api/tables/:id': { summary: 'The table as the caller may know it', params, answer: tableReportSchema },
  'POST /api/tables/:id/join': { summary: 'Take the lowest free seat', params, answer },
  'POST /api/tables/:id/bots': { summary: 'Seat a bot', params, body: z.object({ bot: idSchema }), answer },
  'POST /api/tables/:id/start': { summary: 'Start the match', params, answer },
  'POST /api/tables/:id/actions': { summary: 'Play an action', params, body: actionRequestSchema, answer },
  'POST /api/tables/:id/commands': {
    summary: 'Send any command of the socket',
    params,
    body: z.object({ id: idSchema.optional(), command: commandSchema }),
    answer,
  },
  'GET /api/tables/:id/match': { summary: 'The match file of a finished match', params, answer: matchFileSchema },

  'GET /api/tables/:id/note': { summary: "The caller's private note", params, answer: noteSchema },
  'PUT /api/tables/:id/note': { summary: 'Keep a private note', params, body: noteRequestSchema, answer: doneSchema },

  'GET /api/damaged-tables': {
    summary: 'The damaged tables that the caller may close',
    query: z.object({ room: storedIdSchema.optional() }),
    answer: z.array(damagedTableSchema),
  },
  'POST /api/tables/:id/close': {
    summary: 'Close a damaged table, with no result',
    params: z.object({ id: storedIdSchema }),
    answer: doneSchema,
  },
};
