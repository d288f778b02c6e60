import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { GameInfo } from '../../engine/game.ts';
import { Refused } from '../../engine/refused.ts';
import { t } from '../../i18n/translate.ts';
import { client } from '../api/client.ts';
import { connectTo, startWithBots } from '../api/rooms.ts';
import { lastBotGame } from '../components/bot-game.ts';
import { attempt, toast } from '../components/Toasts.tsx';
import { ensureNamed } from '../sign-in/NameForm.tsx';

export type Opponents = 'friends' | 'anybody' | 'bots';

export async function openTable(game: GameInfo, opponents: Opponents): Promise<void> {
  if (!(await ensureNamed())) return;
  const bots = opponents === 'bots' ? lastBotGame(game) : null;
  const { room } = await client.openTable({
    game: game.id,
    seats: bots?.seats ?? game.seats.usual,
    pace: bots?.pace ?? 'normal',
    listed: opponents === 'anybody',
    hints: opponents === 'bots',
  });
  if (bots) await startWithBots(connectTo(room), bots.seats - 1, bots.level);
  navigate(`/r/${room}`);
}

/** Bots need no server, so its absence does not stop a game against them. */
async function playOnDevice(game: GameInfo, opponents: Opponents, error: unknown): Promise<void> {
  if (opponents !== 'bots' || !(error instanceof Refused) || error.code !== 'unreachable') throw error;
  const { start } = await import('../offline/start-game.ts').catch(() => Promise.reject(error));
  await start('bots', game);
  toast(t('newTable.onDevice'));
}

/** Opens a table and goes to it. `opening` says which kind is under way. */
export function useOpenTable(game: GameInfo): { opening: Opponents | null; open(opponents: Opponents): Promise<void> } {
  const [opening, setOpening] = useState<Opponents | null>(null);
  return {
    opening,
    async open(opponents) {
      if (opening) return;
      setOpening(opponents);
      await attempt(openTable(game, opponents).catch((error: unknown) => playOnDevice(game, opponents, error)));
      setOpening(null);
    },
  };
}
