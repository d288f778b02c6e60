// Commands that fill an open table and start it.

import { botNamed, botsOf } from '../../engine/bot-levels.ts';
import type { Seat } from '../../engine/game.ts';
import { canonicalJson } from '../../engine/json.ts';
import { hashOf } from '../../engine/proof.ts';
import { QuickRandom } from '../../engine/random.ts';
import { refusal } from '../../engine/refused.ts';
import { msg } from '../../i18n/messages.ts';
import { listOf } from '../../i18n/phrase.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { CommandPlan, Occupant, TableEntry } from '../entries.ts';
import { namedBot, resizeSeats, resolveSettings, settingsForGame } from '../opening.ts';
import { awaitsConsent, vacancy, withRatedClock } from '../state/fair-play.ts';
import { namesIn } from '../state/names.ts';
import { EMPTY_SEAT, type Header, isFree, isRated, STARTED, seatOf } from '../state/table-state.ts';
import {
  type CommandContext,
  notice,
  type RoomSnapshot,
  requireOpen,
  requireOwner,
  requireRealSeat,
  requireSeat,
  sender,
} from './context.ts';
import { optionsToKeep, withKeptOptions } from './remembered-options.ts';
import { refuseIfGone } from './substitutes.ts';

function freeSeat(context: CommandContext, wanted: Seat | undefined): Seat {
  const { header, room } = context;
  if (wanted !== undefined) requireRealSeat(context, wanted);
  const seats = wanted === undefined ? [...header.seats.keys()] : [wanted];
  const free = seats.find((seat) => vacancy(header, room, seat) === 'free');
  if (free !== undefined) return free;
  if (seats.some((seat) => vacancy(header, room, seat) === 'onRequest')) throw refusal(422, 'needsAgreement');
  requireOpen(context);
  throw wanted === undefined ? refusal(409, 'seatTaken.all') : refusal(409, 'seatTaken');
}

export function sit(context: CommandContext, command: CommandOf<'sit'>): CommandPlan {
  const { header, person } = context;
  const held = seatOf(header, person.id);
  if (held !== null && (command.seat ?? held) === held) return { reply: { seat: held } };
  if (held !== null) requireOpen(context);
  refuseIfGone(context);
  const seat = freeSeat(context, command.seat);
  const table: TableEntry[] = [{ type: 'seated', seat, occupant: { person: person.id, bot: null } }];
  if (held !== null) table.push({ type: 'seated', seat: held, occupant: EMPTY_SEAT });
  else if (header.stage === 'open') table.push(...(agreement(context).table ?? []));
  const room = header.stage === 'playing' ? [notice(context, msg('notice.seatTaken', sender(context)))] : undefined;
  return { table, room, reply: { seat } };
}

function agreement({ header, person }: CommandContext): CommandPlan {
  const isNew = isRated(header) && !header.consents.includes(person.id);
  return isNew ? { table: [{ type: 'consented', person: person.id }] } : {};
}

/** Agrees to a rated match on the table's present terms. */
export function consent(context: CommandContext): CommandPlan {
  requireSeat(context);
  requireOpen(context);
  return agreement(context);
}

export function seatBot(context: CommandContext, command: CommandOf<'seatBot'>): CommandPlan {
  requireOwner(context, 'seatBot');
  requireOpen(context);
  const { header, table } = context;
  botNamed(table.game, command.bot);
  const replaced = command.seat === undefined ? null : header.seats[command.seat]?.bot;
  const seat = replaced && command.seat !== undefined ? command.seat : freeSeat(context, command.seat);
  const bot = replaced ? { ...replaced, level: command.bot } : namedBot(command.bot, header.seats);
  return { table: [{ type: 'seated', seat, occupant: { person: null, bot } }], reply: { seat } };
}

export function clearSeat(context: CommandContext, { seat }: CommandOf<'clearSeat'>): CommandPlan {
  if (seatOf(context.header, context.person.id) !== seat) requireOwner(context, 'clearSeat');
  requireOpen(context);
  requireRealSeat(context, seat);
  return { table: [{ type: 'seated', seat, occupant: EMPTY_SEAT }] };
}

export function swapSeats(context: CommandContext, { seats }: CommandOf<'swapSeats'>): CommandPlan {
  requireOwner(context, 'swapSeats');
  requireOpen(context);
  for (const seat of seats) requireRealSeat(context, seat);
  return {
    table: seats.map((seat, index) => ({ type: 'seated', seat, occupant: context.header.seats[seats[1 - index]] })),
  };
}

export async function configure(context: CommandContext, command: CommandOf<'configure'>): Promise<CommandPlan> {
  requireOwner(context, 'configure');
  requireOpen(context);
  const { header, table, services } = context;
  if (command.settings.rated && services.kind !== 'server') throw refusal(422, 'unrated');
  const game = command.game === undefined ? table.game : await services.game(command.game);
  const switched = game.info.id !== header.game;
  if (header.staging && (switched || (header.staging.origin && (command.settings.seats || command.settings.options)))) {
    throw refusal(422, 'staged');
  }
  const people = header.seats.filter(({ person }) => person !== null).length;
  const settings = switched
    ? withKeptOptions(context, game, settingsForGame(header.settings, game, people), command.settings)
    : resolveSettings(game, header.settings, command.settings, header.staging);
  const levels = botsOf(game);
  const staying = header.seats.map((occupant) =>
    occupant.bot && !levels.has(occupant.bot.level) ? EMPTY_SEAT : occupant,
  );
  const seats = resizeSeats(staying, settings.seats);
  const sameTerms = !switched && canonicalJson(settings) === canonicalJson(header.settings);
  const consents = sameTerms ? [...header.consents] : [context.person.id];
  const { rulesVersion } = game;
  const kept = switched ? optionsToKeep(context) : [];
  return {
    table: [{ type: 'configured', game: game.info.id, rulesVersion, settings, seats, consents }],
    room: kept.length > 0 ? kept : undefined,
  };
}

export function start(context: CommandContext): CommandPlan {
  requireOwner(context, 'start');
  requireOpen(context);
  const { header } = context;
  const empty = header.seats.filter((_, seat) => isFree(header, seat)).length;
  if (empty > 0) throw refusal(409, 'seatsEmpty', { empty });
  const names = namesIn(context.room);
  const unasked = awaitsConsent(header, context.person.id).map((person) => ({ name: names.get(person) ?? '' }));
  if (unasked.length > 0) throw refusal(422, 'needsConsent', { players: listOf(unasked, 'unit') });
  return freeze(context);
}

/** Fixes the seats. Play begins at once unless a page has a value to reveal. */
export function freeze({ header, services }: RoomSnapshot): CommandPlan {
  const seats = [...header.seats];
  if (header.settings.shuffleSeats) new QuickRandom(services.entropy(16)).shuffle(seats);
  const frozen: TableEntry = { type: 'frozen', seats };
  const table = seats.some((occupant) => owesValue(header, occupant)) ? [frozen] : [frozen, STARTED];
  // An earlier release opened rated tables with no clock.
  const settings = isRated(header) ? withRatedClock(header.settings) : header.settings;
  const { game, rulesVersion } = header;
  if (settings !== header.settings) table.unshift({ type: 'configured', game, rulesVersion, settings, seats });
  return { table };
}

function owesValue({ pledges }: Header, { person }: Occupant): boolean {
  return person !== null && person in pledges && pledges[person].value === undefined;
}

export function pledge(context: CommandContext, { hash }: CommandOf<'pledge'>): CommandPlan {
  requireSeat(context);
  requireOpen(context);
  const person = context.person.id;
  return context.header.pledges[person]?.hash === hash ? {} : { table: [{ type: 'pledged', person, hash }] };
}

export function reveal(context: CommandContext, { value }: CommandOf<'reveal'>): CommandPlan {
  requireSeat(context);
  const { header } = context;
  const person = context.person.id;
  if (header.stage !== 'starting') throw refusal(422, 'notStarting');
  if (header.pledges[person]?.hash !== hashOf(value)) throw refusal(422, 'wrongValue');
  const revealed: TableEntry = { type: 'revealed', person, value };
  const othersOwe = header.seats.some((occupant) => occupant.person !== person && owesValue(header, occupant));
  return { table: othersOwe ? [revealed] : [revealed, STARTED] };
}
