// The room's next table: a rematch, or another game.

import { botsOf } from '../../engine/bot-levels.ts';
import { refusal } from '../../engine/refused.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { CommandPlan, Occupant, RoomEntry } from '../entries.ts';
import { randomTableId, resolveSettings, settingsForGame, tableOpened } from '../opening.ts';
import { ownerOf } from '../state/fair-play.ts';
import { EMPTY_SEAT, isRated } from '../state/table-state.ts';
import { winnersOf } from '../sync/pictures.ts';
import { type CommandContext, requireSeat } from './context.ts';
import { optionsToKeep, withKeptOptions } from './remembered-options.ts';

export async function nextTable(context: CommandContext, command: CommandOf<'nextTable'>): Promise<CommandPlan> {
  const { code, room, header, table, services, present } = context;
  const asker = context.person.id;
  if (ownerOf(context) !== asker) requireSeat(context);
  if (table.id !== room.table) return {};
  if (header.stage !== 'finished') throw refusal(403, 'matchRunning.nextTable');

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
    : withKeptOptions(context, game, settingsForGame(header.settings, game, people.length), { rated: false });
  // Seats move on by one, so that somebody else begins. A latecomer or an absence calls for a look at them first.
  const seats = [...staying.slice(1), staying[0]];
  const sameGroup = present.size === people.length && people.every((person) => present.has(person));
  const startsItself = rematch && sameGroup && !seats.includes(EMPTY_SEAT);

  const id = randomTableId(services);
  const entries: RoomEntry[] = [{ type: 'movedOn', table: id, winners: winnersOf(table.state) }];
  if (!rematch) entries.push(...optionsToKeep(context));
  if (hasLeft(room.owner)) entries.push({ type: 'passedOn', owner: asker });
  return {
    room: entries,
    nextTable: { id, opened: tableOpened(services, game, { room: code, settings, seats, startsItself }) },
  };
}
