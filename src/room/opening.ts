import type { Game } from '../engine/game.ts';
import { readSetup } from '../engine/match.ts';
import { BOT_NAMES } from '../protocol/names.ts';
import { DEFAULT_SETTINGS, type Settings } from '../protocol/settings.ts';
import type { Occupant, SeatedBot, Staging, TableOpened } from './entries.ts';
import type { Services } from './services.ts';
import { withRatedClock } from './state/fair-play.ts';
import { EMPTY_SEAT } from './state/table-state.ts';

/** No vowels, so no code spells a word, and no letters that are easily misread. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
const CODE_LENGTH = 6;

export function randomRoomCode(services: Services): string {
  const draws = services.entropy(CODE_LENGTH * 2).match(/..../g) ?? [];
  return draws.map((draw) => CODE_LETTERS[Number.parseInt(draw, 16) % CODE_LETTERS.length]).join('');
}

export const randomTableId = (services: Services): string => services.entropy(8);
export const isRoomCode = (text: string): boolean => /^[A-Z]{6}$/.test(text);
export const isTableId = (text: string): boolean => /^[0-9a-f]{16}$/.test(text);

/** A bot with a name that no other at the table has. */
export function namedBot(level: string, seats: readonly Occupant[]): SeatedBot {
  return { level, name: BOT_NAMES.find((name) => seats.every(({ bot }) => bot?.name !== name)) ?? 'Bot' };
}

/** Settings with the changes that were asked for. Throws `Refused` if the game cannot be played so. */
export function resolveSettings(
  game: Game,
  before: Settings | null,
  changes: Partial<Settings>,
  staging?: Staging | null,
): Settings {
  const base = before ?? { ...DEFAULT_SETTINGS, seats: game.info.seats.usual };
  const asked = Object.entries(changes).filter(([key, value]) => key in base && value !== undefined);
  const settings: Settings = { ...base, ...Object.fromEntries(asked) };
  readSetup(game, { seats: settings.seats, options: settings.options, preset: (staging?.origin ?? staging)?.preset });
  return staging ? { ...settings, rated: false } : withRatedClock(settings);
}

/** The same settings for another game, with as many seats for the group as it allows. */
export function settingsForGame(settings: Settings, game: Game, people: number): Settings {
  const { min, max, usual } = game.info.seats;
  return { ...settings, options: {}, seats: people > 1 ? Math.min(Math.max(people, min), max) : usual };
}

/** Fits occupants into another number of seats. Empty seats go first, then bots, then the last people. */
export function resizeSeats(occupants: readonly Occupant[], seats: number): Occupant[] {
  const fitted = [...occupants];
  while (fitted.length > seats) {
    const empty = fitted.findLastIndex(({ person, bot }) => person === null && bot === null);
    fitted.splice(empty >= 0 ? empty : fitted.findLastIndex(({ person }) => person === null), 1);
  }
  while (fitted.length < seats) fitted.push(EMPTY_SEAT);
  return fitted;
}

export function tableOpened(
  services: Services,
  game: Game,
  fields: Pick<TableOpened, 'room' | 'settings' | 'seats' | 'staging' | 'startsItself'>,
): TableOpened {
  const seats = resizeSeats(fields.seats, fields.settings.seats);
  return {
    type: 'opened',
    game: game.info.id,
    rulesVersion: game.rulesVersion,
    secret: services.entropy(32),
    ...fields,
    seats,
    // Whoever is seated as a rated table opens has asked for it: by opening it, by queueing or by asking for a rematch.
    consents: fields.settings.rated ? seats.flatMap(({ person }) => person ?? []) : undefined,
  };
}
