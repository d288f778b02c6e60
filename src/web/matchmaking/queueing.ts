import { navigate } from 'wouter/use-browser-location';
import type { Ticket, TicketAnswer } from '../../protocol/lobby.ts';
import { client } from '../api/session.ts';
import { ensureNamed } from '../components/NameForm.tsx';
import { getQueued, setQueued } from './queued.ts';

const PATH = '/api/me/ticket';

/** A match may be heard of twice: in an answer, and over the lobby's socket. */
let lastTable: string | undefined;

/** When the ticket that was last handed back was taken. The socket may still tell of it as waiting. */
let endedSince: number | undefined;

/** The socket's word may be older than the visitor's last request, so the server is asked before they are told. */
async function checkLost(): Promise<void> {
  const queued = getQueued();
  if (!queued || queued.lost) return;
  const { ticket } = await client.request<TicketAnswer>('GET', PATH).catch(() => ({ ticket: null }));
  if (ticket) followTicket(ticket);
  else if (getQueued() === queued) setQueued({ ...queued, lost: true });
}

/** Takes the page to its table, if the ticket has been matched. */
export function followTicket(ticket: Ticket | null): void {
  if (!ticket) return void checkLost();
  if (!ticket.table) {
    if (ticket.since !== endedSince) setQueued({ game: ticket.game, lost: false });
    return;
  }
  endedSince = ticket.since;
  setQueued(null);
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
  endedSince = ticket?.since;
  setQueued(null);
  // Whoever was matched a moment ago has others waiting for them.
  if (ticket?.table) followTicket(ticket);
}
