import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { RoomConnection } from '../../client/room-connection.ts';
import type { GameInfo } from '../../engine/game.ts';
import { Refused } from '../../engine/refused.ts';
import { client, connectTo } from '../api/session.ts';
import { ensureNamed } from '../components/NameForm.tsx';
import { attempt, toast } from '../components/Toasts.tsx';

export type Company = 'friends' | 'anybody' | 'bots';

export async function openTable(game: GameInfo, company: Company): Promise<void> {
  if (!(await ensureNamed())) return;
  const { room } = await client.openTable({
    game: game.id,
    seats: game.seats.usual,
    pace: 'normal',
    listed: company === 'anybody',
    hints: company === 'bots',
  });
  if (company === 'bots') await startWithBots(connectTo(room), game.seats.usual - 1);
  navigate(`/r/${room}`);
}

/** Over a live connection, so that this page's random value goes into the seed. It closes the connection. */
export async function startWithBots(connection: RoomConnection, bots: number, bot = 'normal'): Promise<void> {
  try {
    await Promise.all(Array.from({ length: bots }, () => connection.send({ type: 'seatBot', bot })));
    await connection.send({ type: 'start' });
  } finally {
    connection.close();
  }
}

/** Bots need no server, so its absence does not stop a game against them. */
async function playOnDevice(game: GameInfo, company: Company, error: unknown): Promise<void> {
  if (company !== 'bots' || !(error instanceof Refused) || error.code !== 'unreachable') throw error;
  const { start } = await import('../offline/starting.ts').catch(() => Promise.reject(error));
  await start('bots', game);
  toast('The server cannot be reached, so this game runs on this device.');
}

/** Opens a table and goes to it. `opening` says which kind is under way. */
export function useOpening(game: GameInfo): { opening: Company | null; open(company: Company): Promise<void> } {
  const [opening, setOpening] = useState<Company | null>(null);
  return {
    opening,
    async open(company) {
      if (opening) return;
      setOpening(company);
      await attempt(openTable(game, company).catch((error: unknown) => playOnDevice(game, company, error)));
      setOpening(null);
    },
  };
}
