import { navigate } from 'wouter/use-browser-location';
import type { Ticket, TicketAnswer } from '../../protocol/lobby.ts';
import { ensureNamed } from '../site/NameForm.tsx';
import { client } from '../site/session.ts';
import { setQueued } from './queued.ts';

const PATH = '/api/me/ticket';

/** A match may be heard of twice: in an answer, and over the lobby's socket. */
let lastTable: string | undefined;

/** Takes the page to its table, if the ticket has been matched. */
export function followTicket(ticket: Ticket | null): void {
  setQueued(ticket !== null && ticket.table === null);
  if (!ticket?.table) return;
  // A ticket that is not handed back lapses by itself.
  client.request('DELETE', PATH).catch(() => undefined);
  if (ticket.table.id !== lastTable) navigate(`/r/${ticket.table.room}`);
  lastTable = ticket.table.id;
}

/** Resolves to whether the visitor is now waiting. With `bots`, they take the offer of bots. */
export async function joinQueue(game: string, bots = false): Promise<boolean> {
  if (!(await ensureNamed())) return false;
  const { ticket } = await client.request<TicketAnswer>('PUT', PATH, { game, bots });
  followTicket(ticket);
  return ticket?.table === null;
}

export async function leaveQueue(): Promise<void> {
  const { ticket } = await client.request<TicketAnswer>('DELETE', PATH);
  // Whoever was matched a moment ago has others waiting for them.
  followTicket(ticket?.table ? ticket : null);
}
