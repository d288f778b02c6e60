// Commands about the room, which outlasts each table.

import { botsOf } from '../../engine/levels.ts';
import { Refused } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { ChatLine } from '../../protocol/scene.ts';
import type { Occupant, RoomEntry, Said } from '../log/entries.ts';
import { randomTableId, resolveSettings, settingsForGame, tableOpened } from '../opening.ts';
import { EMPTY_SEAT, isRated, playOf, seatOf } from '../state/table-state.ts';
import { namesIn } from '../sync/names.ts';
import { winnersOf } from '../sync/pictures.ts';
import {
  type CommandContext,
  type CommandPlan,
  notice,
  ownerOf,
  ownName,
  requireOwner,
  requirePlayer,
  requireSeat,
} from './context.ts';
import { seatGivenUp } from './leaving.ts';

/** After this long without the owner, a player may take the room. */
const OWNER_ABSENCE_MS = 60_000;

export function say(context: CommandContext, { text, alliesOnly }: CommandOf<'say'>): CommandPlan {
  const { header, table, person, services } = context;
  const said = (kind: ChatLine['kind'], audience: Pick<Said, 'onlyFor' | 'notFor'>): CommandPlan => {
    const line = { id: services.entropy(6), kind, person: person.id, name: ownName(context), text };
    return { room: [{ type: 'said', line, ...audience }] };
  };
  if (alliesOnly) {
    const seat = requirePlayer(context);
    const allies = table.game.allies?.(playOf(table.state).match.state, seat) ?? [];
    if (allies.length === 0) throw new Refused('noAllies', 'You have no ally to talk to.');
    return said('allies', { onlyFor: [seat, ...allies].flatMap((ally) => header.seats[ally].person ?? []) });
  }
  const keptApart = header.stage === 'playing' && table.game.info.secrets && !header.settings.onlookersTalk;
  if (!keptApart || seatOf(header, person.id) !== null) return said('room', {});
  if (header.gone.some((left) => left.person === person.id)) {
    throw new Refused('gaveUpSeat', 'You know secrets of this match, so you can talk again when it is over.');
  }
  return said('onlookers', { notFor: header.seats.flatMap((occupant) => occupant.person ?? []) });
}

export async function nextTable(context: CommandContext, command: CommandOf<'nextTable'>): Promise<CommandPlan> {
  const { code, room, header, table, services, present } = context;
  const asker = context.person.id;
  if (ownerOf(context) !== asker) requireSeat(context);
  if (table.id !== room.table) return {};
  if (header.stage !== 'finished') throw new Refused('matchRunning', 'Finish this match first, or vote to end it.');

  const game = command.game === undefined ? table.game : await services.game(command.game);
  const rematch = game.info.id === header.game;
  // Leaving a rated match is a loss, so nobody is dealt into one unasked or in their absence.
  const rated = isRated(header);
  const hasLeft = (person: string): boolean =>
    room.removed.includes(person) || (rated && person !== asker && !present.has(person));
  const staying = header.seats.map(({ person, bot }, seat): Occupant => {
    if (person !== null) return hasLeft(person) ? EMPTY_SEAT : { person, bot: null };
    return bot && header.starters[seat].bot && botsOf(game).has(bot.level) ? { person, bot } : EMPTY_SEAT;
  });
  const people = staying.flatMap(({ person }) => person ?? []);
  if (rated && rematch && people.some((person) => person !== asker && !room.rematch.includes(person)))
    return room.rematch.includes(asker) ? {} : { room: [{ type: 'askedForRematch', person: asker }] };

  const settings = rematch
    ? resolveSettings(game, header.settings, { rated })
    : resolveSettings(game, settingsForGame(header.settings, game, people.length), { rated: false });
  // Seats move on by one, so that somebody else begins. A latecomer or an absence calls for a look at them first.
  const seats = [...staying.slice(1), staying[0]];
  const sameGroup = present.size === people.length && people.every((person) => present.has(person));
  const startsItself = rematch && sameGroup && !seats.includes(EMPTY_SEAT);

  const id = randomTableId(services);
  const movedOn: RoomEntry = { type: 'movedOn', table: id, winners: winnersOf(table.state) };
  return {
    room: hasLeft(room.owner) ? [movedOn, { type: 'passedOn', owner: asker }] : [movedOn],
    nextTable: { id, opened: tableOpened(services, game, { room: code, settings, seats, startsItself }) },
  };
}

export function list(context: CommandContext, { listed }: CommandOf<'list'>): CommandPlan {
  requireOwner(context, 'list the room');
  if (listed && context.services.kind !== 'server')
    throw new Refused('unlisted', 'The lobby shows only the server’s tables.');
  return { room: [{ type: 'listed', listed }] };
}

function nameOf({ room, present }: CommandContext, person: string): string {
  const name = namesIn(room, [present.get(person) ?? []].flat()).get(person);
  if (name === undefined || room.removed.includes(person))
    throw new Refused('noSuchPerson', 'That person is not in this room.');
  return name;
}

export function remove(context: CommandContext, { person }: CommandOf<'remove'>): CommandPlan {
  requireOwner(context, 'remove somebody');
  const { header } = context;
  if (person === context.person.id) throw new Refused('owner', 'You cannot remove yourself. Pass the room on instead.');
  const room: RoomEntry[] = [
    { type: 'removed', person },
    notice(context, `${nameOf(context, person)} was removed from the room.`),
  ];
  const seat = seatOf(header, person);
  if (seat === null || header.stage === 'finished') return { room };
  if (header.stage === 'open') return { room, table: [{ type: 'seated', seat, occupant: EMPTY_SEAT }] };
  if (header.stage === 'starting') throw new Refused('starting', 'The match is starting. Try again in a moment.');
  if (isRated(header))
    throw new Refused('rated', 'A player cannot be removed from a rated match. Mute or report them.');
  const givenUp = seatGivenUp(context, seat, 'removed');
  return { room: [...room, ...givenUp.room], table: givenUp.table };
}

export function passRoom(context: CommandContext, { person }: CommandOf<'passRoom'>): CommandPlan {
  const { room, header, present } = context;
  const owner = ownerOf(context);
  const mayClaim =
    room.removed.includes(owner) || (seatOf(header, person) !== null && context.absence(owner) >= OWNER_ABSENCE_MS);
  if (person !== context.person.id) requireOwner(context, 'pass the room on');
  else if (!mayClaim && owner !== person)
    throw new Refused('notOwner', 'A player can take over the room once its owner has been away for a minute.');
  const entries: RoomEntry[] = [
    { type: 'passedOn', owner: person },
    notice(context, `${nameOf(context, person)} now runs the room.`),
  ];
  const watching = room.people.has(person) ? undefined : present.get(person);
  return { room: watching ? [{ type: 'arrived', person: watching }, ...entries] : entries };
}
