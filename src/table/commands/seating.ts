// Commands that fill an open table and start it.
import type { Seat } from '../../engine/game.ts';
import { botNamed, botsOf } from '../../engine/levels.ts';
import { hashOf } from '../../engine/proof.ts';
import { QuickRandom } from '../../engine/random.ts';
import { Refused } from '../../engine/refused.ts';
import { counted } from '../../engine/words.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { Occupant, TableEntry } from '../log/entries.ts';
import { carriedOver, namedBot, refit, settle } from '../opening.ts';
import { EMPTY_SEAT, type Header, isFree, STARTED, seatOf } from '../state/table-state.ts';
import {
  type Context,
  notice,
  type Plan,
  requireOpen,
  requireOwner,
  requireRealSeat,
  requireSeat,
  type Situation,
} from './context.ts';

function freeSeat(context: Context, wanted: Seat | undefined): Seat {
  const { header } = context;
  if (wanted !== undefined) requireRealSeat(context, wanted);
  const seat = wanted ?? header.seats.findIndex((_, index) => isFree(header, index));
  if (seat >= 0 && isFree(header, seat)) return seat;
  requireOpen(context);
  throw new Refused('seatTaken', wanted === undefined ? 'Every seat is taken.' : 'That seat is taken.');
}

export function sit(context: Context, command: CommandOf<'sit'>): Plan {
  const { header, person } = context;
  const held = seatOf(header, person.id);
  if (held !== null && (command.seat ?? held) === held) return { reply: { seat: held } };
  if (held !== null) requireOpen(context);
  if (header.gone.some((left) => left.person === person.id)) {
    throw new Refused('gaveUpSeat', 'You gave up a seat at this table and know its secrets, so you cannot take one.');
  }
  const seat = freeSeat(context, command.seat);
  const table: TableEntry[] = [{ type: 'seated', seat, occupant: { person: person.id, bot: null } }];
  if (held !== null) table.push({ type: 'seated', seat: held, occupant: EMPTY_SEAT });
  const room = header.stage === 'playing' ? [notice(context, `${person.name} takes over a seat.`)] : undefined;
  return { table, room, reply: { seat } };
}

export function seatBot(context: Context, command: CommandOf<'seatBot'>): Plan {
  requireOwner(context, 'seat a bot');
  requireOpen(context);
  const { header, table } = context;
  botNamed(table.game, command.bot);
  const replaced = command.seat === undefined ? null : header.seats[command.seat]?.bot;
  const seat = replaced && command.seat !== undefined ? command.seat : freeSeat(context, command.seat);
  const bot = replaced ? { ...replaced, level: command.bot } : namedBot(command.bot, header.seats);
  return { table: [{ type: 'seated', seat, occupant: { person: null, bot } }], reply: { seat } };
}

export function clearSeat(context: Context, { seat }: CommandOf<'clearSeat'>): Plan {
  if (seatOf(context.header, context.person.id) !== seat) requireOwner(context, "clear another's seat");
  requireOpen(context);
  requireRealSeat(context, seat);
  return { table: [{ type: 'seated', seat, occupant: EMPTY_SEAT }] };
}

export function swapSeats(context: Context, { seats }: CommandOf<'swapSeats'>): Plan {
  requireOwner(context, 'order the seats');
  requireOpen(context);
  for (const seat of seats) requireRealSeat(context, seat);
  return {
    table: seats.map((seat, index) => ({ type: 'seated', seat, occupant: context.header.seats[seats[1 - index]] })),
  };
}

export async function configure(context: Context, command: CommandOf<'configure'>): Promise<Plan> {
  requireOwner(context, 'change the table');
  requireOpen(context);
  const { header, table, services } = context;
  if (command.settings.rated && services.kind !== 'server')
    throw new Refused('unrated', 'Only a table on the server can be rated.');
  const game = command.game === undefined ? table.game : await services.game(command.game);
  const switched = game.info.id !== header.game;
  if (header.staging && (switched || (header.staging.origin && (command.settings.seats || command.settings.options)))) {
    throw new Refused('staged', 'This table starts from a fixed position, so that cannot be changed.');
  }
  const people = header.seats.filter(({ person }) => person !== null).length;
  const before = switched ? carriedOver(header.settings, game, people) : header.settings;
  const settings = settle(game, before, command.settings, header.staging);
  const levels = botsOf(game);
  const staying = header.seats.map((occupant) =>
    occupant.bot && !levels.has(occupant.bot.level) ? EMPTY_SEAT : occupant,
  );
  const seats = refit(staying, settings.seats);
  return { table: [{ type: 'configured', game: game.info.id, rulesVersion: game.rulesVersion, settings, seats }] };
}

export function start(context: Context): Plan {
  requireOwner(context, 'start the match');
  requireOpen(context);
  const { header } = context;
  const empty = header.seats.filter((_, seat) => isFree(header, seat)).length;
  if (empty > 0)
    throw new Refused('seatsEmpty', `The table needs ${counted(empty, 'more player or bot', 'more players or bots')}.`);
  return freeze(context);
}

/** Fixes the seats. Play begins at once unless a page has a value to reveal. */
export function freeze({ header, services }: Situation): Plan {
  const seats = [...header.seats];
  if (header.settings.shuffleSeats) new QuickRandom(services.entropy(16)).shuffle(seats);
  const frozen: TableEntry = { type: 'frozen', seats };
  return { table: seats.some((occupant) => owesValue(header, occupant)) ? [frozen] : [frozen, STARTED] };
}

function owesValue({ pledges }: Header, { person }: Occupant): boolean {
  return person !== null && person in pledges && pledges[person].value === undefined;
}

export function pledge(context: Context, { hash }: CommandOf<'pledge'>): Plan {
  requireSeat(context);
  requireOpen(context);
  const person = context.person.id;
  return context.header.pledges[person]?.hash === hash ? {} : { table: [{ type: 'pledged', person, hash }] };
}

export function reveal(context: Context, { value }: CommandOf<'reveal'>): Plan {
  requireSeat(context);
  const { header } = context;
  const person = context.person.id;
  if (header.stage !== 'starting') throw new Refused('notStarting', 'A value is revealed only while the match starts.');
  if (header.pledges[person]?.hash !== hashOf(value))
    throw new Refused('wrongValue', 'That is not the value you pledged.');
  const revealed: TableEntry = { type: 'revealed', person, value };
  const othersOwe = header.seats.some((occupant) => occupant.person !== person && owesValue(header, occupant));
  return { table: othersOwe ? [revealed] : [revealed, STARTED] };
}
