import { navigate } from 'wouter/use-browser-location';
import type { Ticket } from '../../protocol/lobby.ts';
import { call } from '../api/routes.ts';
import { ensureNamed } from '../sign-in/NameForm.tsx';
import { getQueued, setQueued } from './queued.ts';

/** A match may be reported twice: in an answer, and over the lobby's socket. */
let lastTable: string | undefined;

/** The `since` of the last deleted ticket, which the socket may still report as waiting. */
let endedSince: number | undefined;

/** A socket message may be older than the last request, so the server is asked before a lost place is shown. */
async function checkLost(): Promise<void> {
  const queued = getQueued();
  if (!queued || queued.lost) return;
  const { ticket } = await call('GET /api/me/ticket').catch(() => ({ ticket: null }));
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
  // A ticket that is not deleted expires by itself.
  call('DELETE /api/me/ticket').catch(() => undefined);
  if (ticket.table.id !== lastTable) navigate(`/r/${ticket.table.room}`);
  lastTable = ticket.table.id;
}

/** Resolves to whether the visitor is now waiting. With `bots`, they take the offer of bots. */
export async function joinQueue(game: string, bots = false): Promise<boolean> {
  if (!(await ensureNamed())) return false;
  const { ticket } = await call('PUT /api/me/ticket', { body: { game, bots } });
  followTicket(ticket);
  return ticket?.table === null;
}

export async function leaveQueue(): Promise<void> {
  const { ticket } = await call('DELETE /api/me/ticket');
  endedSince = ticket?.since;
  setQueued(null);
  // Whoever was matched a moment ago has others waiting for them.
  if (ticket?.table) followTicket(ticket);
}
