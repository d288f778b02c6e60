import { navigate } from 'wouter/use-browser-location';
import type { Seat } from '../../engine/game.ts';
import type { MatchFile } from '../../engine/match-file.ts';
import { startWithBots } from '../home/opening.ts';
import { ensureNamed } from '../site/NameForm.tsx';
import { client } from '../site/session.ts';

interface Fork {
  file: MatchFile;
  at: number;
  seat: Seat;
  /** The level that takes the other seats at once. Without one they stay free. */
  bots: string | null;
}

/** Opens a table that goes on from a position, and goes to it. */
export async function openFork({ file, at, seat, bots }: Fork): Promise<void> {
  if (!(await ensureNamed())) return;
  const { id, room } = await client.fork({ match: file, at, pace: 'normal', hints: true });
  await client.command(id, { type: 'sit', seat });
  if (bots) await startWithBots(room, file.seats - 1, bots);
  navigate(`/r/${room}`);
}
