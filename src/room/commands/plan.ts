import { canonicalJson } from '../../engine/json.ts';
import { refusal } from '../../engine/refused.ts';
import type { Command, CommandOf } from '../../protocol/commands.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { CommandPlan, TableEntry } from '../entries.ts';
import { ownerOf } from '../state/fair-play.ts';
import { setAvatar } from './avatars.ts';
import { say } from './chat.ts';
import { giveTime, pause, setPace } from './clocks.ts';
import type { CommandContext } from './context.ts';
import { giveUpSeat, reclaimSeat, resign, standIn, voteToEnd } from './leaving.ts';
import { list, passRoom, remove } from './ownership.ts';
import { act, undo } from './play.ts';
import type { Query } from './queries.ts';
import { nextTable } from './rematch.ts';
import { clearSeat, configure, consent, pledge, reveal, seatBot, sit, start, swapSeats } from './seats.ts';
import { admit, askForSeat } from './substitutes.ts';

/** A command that is stored, as opposed to one that only asks. */
export type Change = Exclude<Command, Query>;

type Planner<Asked> = (context: CommandContext, command: Asked) => CommandPlan | Promise<CommandPlan>;

const PLANNERS: { [Type in Change['type']]: Planner<CommandOf<Type>> } = {
  sit,
  seatBot,
  clearSeat,
  swapSeats,
  configure,
  consent,
  start,
  pledge,
  reveal,
  act,
  undo,
  pause,
  setPace,
  giveTime,
  standIn,
  reclaimSeat,
  giveUpSeat,
  askForSeat,
  admit,
  resign,
  voteToEnd,
  say,
  setAvatar,
  nextTable,
  list,
  remove,
  passRoom,
};

/** These go to the room's present table, whichever table their sender last saw. */
export const ROOM_COMMANDS: ReadonlySet<Command['type']> = new Set(['say', 'setAvatar', 'list', 'remove', 'passRoom']);

/** Stores who now runs a room whose owner has deleted their data. */
function withOwner(context: CommandContext, plan: CommandPlan, command: Change): CommandPlan {
  const { room, person } = context;
  if (!plan.table || !room.removed.includes(room.owner)) return plan;
  const nextOwner = ownerOf(context);
  const owner = nextOwner === room.owner && command.type === 'sit' ? person.id : nextOwner;
  return owner === room.owner ? plan : { ...plan, room: [{ type: 'passedOn', owner }, ...(plan.room ?? [])] };
}

export async function planCommand(context: CommandContext, command: Change): Promise<CommandPlan> {
  const { room, person } = context;
  const plan = withOwner(context, await (PLANNERS[command.type] as Planner<Change>)(context, command), command);
  const known = room.people.get(person.id);
  if (known?.name === person.name || !(plan.room || plan.table)) return plan;
  if (!known && room.people.size >= LIMITS.peopleInRoom) {
    throw refusal(422, 'roomFull.people', { max: LIMITS.peopleInRoom });
  }
  return { ...plan, room: [{ type: 'arrived', person }, ...(plan.room ?? [])] };
}

/** The answer to a command whose id already led to these entries. */
export function planResend({ table }: CommandContext, command: Change, spentOn: readonly TableEntry[]): CommandPlan {
  const acted = spentOn.find((entry) => entry.type === 'acted');
  const sentAgain = command.type === 'act' ? table.game.schemas.action.safeParse(command.action) : null;
  const same = acted ? sentAgain?.success && canonicalJson(sentAgain.data) === canonicalJson(acted.action) : !sentAgain;
  if (!same) throw refusal(409, 'idUsed');
  const [first] = spentOn;
  return !acted && command.type !== 'admit' && first?.type === 'seated' ? { reply: { seat: first.seat } } : {};
}
