import { navigate } from 'wouter/use-browser-location';
import type { GameInfo } from '../../engine/game.ts';
import { t } from '../../i18n/translate.ts';
import { stored } from '../../kit/theme/stored.ts';
import type { Person } from '../../protocol/scene.ts';
import { parseName } from '../../protocol/text.ts';
import { whoAmI } from '../api/session.ts';
import { lastBotGame } from '../components/bot-game.ts';
import { ensureNamed } from '../sign-in/NameForm.tsx';
import { device } from './device/worker.ts';
import type { Mode } from './modes.ts';
import { pathOf } from './stored-rooms.ts';

/** Kept here, because offline the server cannot say who the visitor is. */
export const deviceName = stored<string>('device-name', (found) => (typeof found === 'string' ? found : ''));

/** Who owns a room that is played on this device alone. */
export function deviceOwner(typedName = deviceName.get()): Person {
  return {
    id: 'owner',
    name: parseName(typedName.trim() || t('offline.defaultName')),
  };
}

/** Opens a room on this device and goes to it. Only a hosted one needs the server, which knows its host by name. */
export async function start(mode: Mode, game: GameInfo, typedName = deviceName.get()): Promise<void> {
  if (mode === 'host' && !(await ensureNamed())) return;
  const owner = mode === 'host' ? await whoAmI() : deviceOwner(typedName);
  if (!owner) return;
  if (mode !== 'host') deviceName.set(typedName.trim());

  const hosting = mode === 'host' ? 'browser' : 'device';
  const { seats, level, pace } =
    mode === 'bots' ? lastBotGame(game) : ({ seats: game.seats.usual, level: '', pace: 'normal' } as const);
  const company = mode === 'bots' ? Array.from({ length: seats - 1 }, () => level) : [];
  const opening = { game: game.id, seats, pace, company, waits: true, hints: mode === 'bots' };
  const { room } = await device.ask('open', hosting, owner, opening);
  // Otherwise a browser that is short of space may clear the site's data. Plain HTTP cannot ask.
  void navigator.storage?.persist?.().catch(() => false);
  navigate(pathOf(hosting, room));
}
