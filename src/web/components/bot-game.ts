// What this browser last chose for a game against bots.
import type { GameInfo } from '../../engine/game.ts';
import { isRecord } from '../../engine/json.ts';
import { stored } from '../../kit/theme/stored.ts';
import type { Pace } from '../../protocol/settings.ts';
import { PACES } from './PaceField.tsx';

/** Every game has these. */
export const BOT_LEVELS = ['easy', 'normal', 'hard'];

export interface BotGame {
  level: string;
  pace: Pace;
  seats: number;
}

const remembered = stored<Record<string, unknown>>('bot-games', (found) => (isRecord(found) ? found : {}));

/** A game that has not been played yet takes the level and pace of the last that was. */
export function lastBotGame({ id, seats: { min, max, usual } }: GameInfo): BotGame {
  const { [`game ${id}`]: own, last } = remembered.get();
  const { level, pace, seats }: Record<string, unknown> = [own, last].find(isRecord) ?? {};
  return {
    level: BOT_LEVELS.find((known) => known === level) ?? 'normal',
    pace: PACES.find((known) => known === pace) ?? 'normal',
    seats: typeof seats === 'number' && seats >= min && seats <= max ? seats : usual,
  };
}

export function rememberBotGame({ id }: GameInfo, choice: BotGame): void {
  remembered.set({ ...remembered.get(), [`game ${id}`]: choice, last: { level: choice.level, pace: choice.pace } });
}
