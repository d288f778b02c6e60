import * as z from 'zod';
import { doneSchema } from '../accounts.ts';
import {
  ticketAnswerSchema as answer,
  listedTableSchema,
  lobbyLineRequestSchema,
  lobbySchema,
  queueRequestSchema,
} from '../lobby.ts';
import { pageOf, pageQuerySchema } from '../paging.ts';

export const LOBBY_ROUTES = {
  'GET /api/lobby': {
    summary: 'The public tables, the queues and the chat',
    answer: lobbySchema.extend({ now: z.number() }),
  },
  'GET /api/lobby/tables': {
    summary: 'A page of public tables',
    query: pageQuerySchema.extend({ status: z.enum(['open', 'playing']).default('open') }),
    answer: pageOf(listedTableSchema),
  },
  'GET /api/lobby/socket': {
    summary: 'Follow the lobby live',
    socket: 'Send ping. Receive lobby, with the parts of GET /api/lobby that changed, and refused, closed and pong.',
  },
  'POST /api/lobby/chat': { summary: 'Say something in the lobby', body: lobbyLineRequestSchema, answer: doneSchema },

  'PUT /api/me/ticket': { summary: "Join a game's queue, or take its offer of bots", body: queueRequestSchema, answer },
  'GET /api/me/ticket': { summary: "The caller's place in a queue, which asking keeps alive", answer },
  'DELETE /api/me/ticket': { summary: 'Leave the queue, and learn whether the ticket was matched', answer },
};
